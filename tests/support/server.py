"""The real `zolik serve` in a subprocess."""

import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

ZOLIK = str(Path(sys.executable).with_name("zolik"))


class Server:
    def __init__(self, data, *flags, env=None, command=(ZOLIK,), cwd=None):
        self.data = Path(data)
        self.port = 0  # The first start takes a free port, and a restart takes the same one.
        self.lines = []
        self._flags, self._env, self._command, self._cwd = flags, env or {}, command, cwd

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return "".join(self.lines)

    def start(self):
        seen = len(self.lines)
        self.process = subprocess.Popen(
            [*self._command, "serve", f"--port={self.port}", f"--data={self.data}", *self._flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | self._env,
            cwd=self._cwd,
        )
        self._reader = threading.Thread(target=self._read, args=[self.process.stdout], daemon=True)
        self._reader.start()
        try:
            self.port = int(self.wait_for(r"is ready at http://\S+:(\d+)", since=seen)[1])
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.wait()

    def wait(self):
        code = self.process.wait(timeout=30)
        self._reader.join()
        return code

    def wait_for(self, pattern, since=0, seconds=60):
        """The last match in what the server has printed, once there is one."""
        give_up = time.monotonic() + seconds
        while True:
            running = self._reader.is_alive()
            if found := list(re.finditer(pattern, "".join(self.lines[since:]))):
                return found[-1]
            assert running, f"the server ended without {pattern!r}:\n{self.output}"
            assert time.monotonic() < give_up, f"no {pattern!r} in:\n{self.output}"
            time.sleep(0.02)

    def code_for(self, email, purpose=".*"):
        """The latest code that the server printed for this address."""
        return self.wait_for(rf"Code for {re.escape(email.lower())} \({purpose}\): (\d+)")[1]

    def _read(self, stream):
        with stream:
            for line in stream:
                self.lines.append(line)
