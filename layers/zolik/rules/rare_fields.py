"""Fields that only home rules use, and that so take no room in a stored classic match."""

from collections.abc import Callable
from typing import Final

_LeftOut = dict[str, Callable[[object], bool]]

# A field's `metadata`. pydantic, which writes the records, reads it as that field's options.
UNLESS_NONE: Final[_LeftOut] = {"exclude_if": lambda value: value is None}
UNLESS_FALSE: Final[_LeftOut] = {"exclude_if": lambda value: value is False}
