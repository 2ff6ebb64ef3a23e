"""What calls AWS in the rehearsal, each in processes of its own and under a role of its own."""

import base64
import json
import subprocess
import sys
from pathlib import Path

RUNTIME = Path(__file__).with_name("runtime.py")


class RehearsalFailed(AssertionError):
    """Something that would not work on AWS."""


class Program:
    def __init__(self, account, name, role, handler, folders, variables):
        self.account, self.name, self.role = account, name, role
        self._command = [sys.executable, "-I", "-S", "-B", RUNTIME, handler, *folders]
        # Nothing of this machine's.
        self._environment = {
            "AWS_ACCESS_KEY_ID": "testing",
            "AWS_SECRET_ACCESS_KEY": "testing",
            "AWS_EC2_METADATA_DISABLED": "true",
            "HOME": str(account.scratch),
            **variables,
        }
        self.log = account.scratch / f"{name}.log"
        self._idle, self._all = [], []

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
        if message.get("errorType", "").startswith("Nap"):  # The state machine must know it.
            return {"errorType": message["errorType"]}
        if "error" in message:
            self.account.problems.append(f"{self.name} raised:\n{message['error']}")
        self.account.check()
        return message["result"]

    def stop(self):
        for process in self._all:
            process.kill()
            process.communicate()

    def _start(self):
        with self.log.open("a") as log:
            process = subprocess.Popen(
                self._command,
                env=self._environment,
                cwd=self.account.scratch,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self._all.append(process)
        return process


class Function(Program):
    """A Lambda function as the template defines it."""

    def __init__(self, account, name):
        self.properties = properties = account.properties(name)
        layers = [account.properties(arn.split(":")[-2])["Content"] for arn in properties["Layers"]]
        folders = [
            account.assembly.asset(properties["Code"]["S3Key"]),
            *(account.assembly.asset(layer["S3Key"]) / "python" for layer in layers),
        ]
        variables = {
            "AWS_REGION": account.region,
            "AWS_DEFAULT_REGION": account.region,
            "AWS_LAMBDA_FUNCTION_NAME": name,
            **properties["Environment"]["Variables"],
        }
        role = properties["Role"].rpartition("/")[2]
        super().__init__(account, name, role, properties["Handler"], folders, variables)

    def _start(self):
        # Lambda itself writes the log, and so the metrics, with the function's role.
        group = self.account.lookup(self.properties["LoggingConfig"]["LogGroup"], "Arn")
        for action in ("logs:CreateLogStream", "logs:PutLogEvents"):
            self.account.front.allows(self.role, action, group)
        return super()._start()


class Operator(Program):
    """The installed `zolik admin`, run by somebody who has the stack's policy and nothing else."""

    def __init__(self, account):
        policy = account.outputs["OperatorPolicyArn"]
        handler = "tests.infra.rehearsal.terminal.run"
        super().__init__(account, "operator", policy, handler, sys.path, {})

    def order(self, *words):
        """What the command prints. It must succeed, and warn of nothing."""
        stage = self.account.assembly.name.removeprefix("zolik-")
        run = self.invoke(["admin", *words, "--stage", stage, "--region", self.account.region])
        if run["code"] or run["stderr"]:
            raise RehearsalFailed(f"zolik admin {words[0]} failed: {run['stderr']}")
        return run["stdout"]
