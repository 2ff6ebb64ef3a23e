"""Making the SDK's clients."""

from typing import Any, Final

from botocore.config import Config
from botocore.session import Session

# Three tries of these stay well inside the gateway's 29 seconds.
_IMPATIENT: Final = Config(
    connect_timeout=2, read_timeout=2, retries={"mode": "standard", "total_max_attempts": 3}
)


def new_client(session: Session, service: str, endpoint_url: str | None = None) -> Any:
    """Straight from botocore: boto3 gives the same client, and takes longer to import."""
    return session.create_client(service, endpoint_url=endpoint_url, config=_IMPATIENT)
