"""Žolík on AWS, as a CDK app."""

from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).parent.parent
