"""Running `zolik admin`."""

import os
import subprocess

from typer.testing import CliRunner

from tests.support.server import ZOLIK
from zolik.cli.main import app


class Admin:
    """The command with these flags. It runs in this process, which spares it the imports."""

    def __init__(self, *flags):
        self.flags = flags

    def run(self, *words):
        words = ["admin", *map(str, (*words, *self.flags))]
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        return result.exit_code, result.stdout, result.stderr

    def ok(self, *words):
        code, stdout, stderr = self.run(*words)
        assert (code, stderr) == (0, "")
        return stdout

    def refused(self, *words):
        """The one line with which it fails."""
        code, stdout, stderr = self.run(*words)
        assert (code, stdout) == (1, "")
        (line,) = stderr.splitlines()
        return line


class InstalledAdmin(Admin):
    """The same in a process of its own."""

    def __init__(self, *flags, env=os.environ):
        super().__init__(*flags)
        self.env = env

    def run(self, *words):
        command = [ZOLIK, "admin", *words, *self.flags]
        run = subprocess.run(command, capture_output=True, encoding="utf-8", env=self.env)
        return run.returncode, run.stdout, run.stderr
