"""moto's DynamoDB on a port, for a server in another process."""

import threading
from contextlib import contextmanager

from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import make_server


@contextmanager
def served_dynamodb():
    """Gives the environment that points the SDK at it. One thread: moto is not safe across them."""
    moto = make_server("127.0.0.1", 0, DomainDispatcherApplication(create_backend_app))
    threading.Thread(target=moto.serve_forever, daemon=True).start()
    try:
        yield {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{moto.port}"}
    finally:
        moto.shutdown()
