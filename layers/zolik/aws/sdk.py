"""Settings shared by the boto3 clients."""

from typing import Final

from botocore.config import Config

# Three tries of these stay well inside the gateway's 29 seconds.
IMPATIENT: Final = Config(
    connect_timeout=2, read_timeout=2, retries={"mode": "standard", "total_max_attempts": 3}
)
