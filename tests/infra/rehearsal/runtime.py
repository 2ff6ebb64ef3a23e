"""Stands in for Lambda's runtime. Run with `python -I -S`, it sees only the folders it is given.

It opens no socket. Events come on standard input, and each HTTP request that the function makes
goes, with its real address, to the process that started it.
"""

import base64
import importlib
import io
import json
import os
import sys
import traceback
import urllib.request

handler_name, *folders = sys.argv[1:]
sys.path[:0] = folders
from_parent, to_parent = sys.stdin, os.fdopen(os.dup(1), "w")
os.dup2(2, 1)  # What the function prints is its log.


def tell(**message):
    print(json.dumps(message), file=to_parent, flush=True)


def forward(method, url, headers, body):
    body = body.read() if hasattr(body, "read") else body or b""
    body = body.encode() if isinstance(body, str) else body
    headers = {k: v.decode() if isinstance(v, bytes) else v for k, v in headers.items()}
    tell(http=[method, url, headers, base64.b64encode(body).decode()])
    status, headers, body = json.loads(from_parent.readline())
    return status, headers, Body(base64.b64decode(body))


class Body(io.BytesIO):
    def stream(self):
        yield self.read()


def send(session, request):
    from botocore.awsrequest import AWSResponse

    answer = forward(request.method, request.url, request.headers, request.body)
    return AWSResponse(request.url, *answer)


def open_url(opener, request, data=None, timeout=None):
    return forward("GET", request.full_url, {}, None)[2]


def no_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise RuntimeError("the function tried to reach the network by itself")


def load():
    import botocore.httpsession

    botocore.httpsession.URLLib3Session.send = send
    urllib.request.OpenerDirector.open = open_url
    module, _, name = handler_name.rpartition(".")
    return getattr(importlib.import_module(module), name)


sys.addaudithook(no_network)
handler = None
while line := from_parent.readline():
    try:
        handler = handler or load()
        tell(result=handler(json.loads(line), None))
    except Exception as error:
        tell(error=traceback.format_exc(), errorType=type(error).__name__)
