"""What a deployment tells its functions, through their environment."""

import os

from zolik.handlers.monitor import PowertoolsMonitor


def setting(name: str) -> str:
    value = os.environ.get(name)
    if not value:
        raise RuntimeError(f"The environment variable {name} is not set.")
    return value


def monitor() -> PowertoolsMonitor:
    return PowertoolsMonitor(setting("POWERTOOLS_SERVICE_NAME"))
