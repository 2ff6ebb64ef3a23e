"""A Lambda function as the template defines it, in processes of its own."""

import base64
import json
import subprocess
import sys
from pathlib import Path

RUNTIME = Path(__file__).with_name("runtime.py")


class RehearsalFailed(AssertionError):
    """Something that would not work on AWS."""


class Function:
    def __init__(self, account, name):
        self.account, self.name = account, name
        self.properties = properties = account.properties(name)
        self.role = properties["Role"].rpartition("/")[2]
        layers = [account.properties(arn.split(":")[-2])["Content"] for arn in properties["Layers"]]
        self.folders = [
            account.assembly.asset(properties["Code"]["S3Key"]),
            *(account.assembly.asset(layer["S3Key"]) / "python" for layer in layers),
        ]
        self.log = account.scratch / f"{name}.log"
        self._idle, self._all = [], []

    @property
    def environment(self):
        """Lambda's own variables and the template's, and nothing of this machine's."""
        return {
            "AWS_REGION": self.account.region,
            "AWS_DEFAULT_REGION": self.account.region,
            "AWS_LAMBDA_FUNCTION_NAME": self.name,
            "AWS_ACCESS_KEY_ID": "testing",
            "AWS_SECRET_ACCESS_KEY": "testing",
            "AWS_EC2_METADATA_DISABLED": "true",
            "HOME": str(self.account.scratch),
            **self.properties["Environment"]["Variables"],
        }

    def invoke(self, event):
        try:
            process = self._idle.pop()
        except IndexError:  # As on Lambda, an invocation beside another starts cold.
            process = self._start()
        answer = event
        while True:
            print(json.dumps(answer), file=process.stdin, flush=True)
            message = json.loads(process.stdout.readline())
            if "http" not in message:
                break
            *request, body = message["http"]
            status, headers, body = self.account.front.serve(self, *request, base64.b64decode(body))
            answer = [status, headers, base64.b64encode(body).decode()]
        self._idle.append(process)
        if "error" in message:
            self.account.problems.append(f"{self.name} raised:\n{message['error']}")
        self.account.check()
        return message["result"]

    def stop(self):
        for process in self._all:
            process.kill()
            process.communicate()

    def _start(self):
        # Lambda itself writes the log, and so the metrics, with the function's role.
        group = self.account.lookup(self.properties["LoggingConfig"]["LogGroup"], "Arn")
        for action in ("logs:CreateLogStream", "logs:PutLogEvents"):
            self.account.front.allows(self.role, action, group)
        command = [sys.executable, "-I", "-S", "-B", RUNTIME, self.properties["Handler"]]
        with self.log.open("a") as log:
            process = subprocess.Popen(
                [*command, *self.folders],
                env=self.environment,
                cwd=self.account.scratch,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self._all.append(process)
        return process
