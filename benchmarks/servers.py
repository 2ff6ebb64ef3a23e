"""A server in a process of its own, and what it has used. The figures are Linux's."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Running:
    pid: int
    port: int

    @property
    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def running(*command: str | Path) -> Iterator[Running]:
    """The command's first line must end with its port."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout is not None
            if not (port := re.search(r"\d+$", process.stdout.readline())):
                sys.exit(f"{command[0]} did not start.")
            yield Running(process.pid, int(port[0]))
        finally:
            process.kill()


def zolik(folder: Path) -> AbstractContextManager[Running]:
    command = Path(sys.executable).with_name("zolik")
    return running(command, "serve", "--port=0", "--daily-matches=0", f"--data={folder}")
