"""What goes over the socket. Fields, actions and codes are added to, never changed or removed."""

from typing import Final

PROTOCOL: Final = 1

# API Gateway's frame limit, which holds in both directions.
MAX_FRAME_BYTES: Final = 32 * 1024
