"""`dataclasses.replace` at a tenth of its cost, for the values that every move copies."""

from typing import TYPE_CHECKING

__all__ = ["changed"]

if TYPE_CHECKING:  # So that mypy checks the names and values that it is given.
    from dataclasses import replace as changed
else:

    def changed(value, /, **changes):
        """Not for a class with slots, nor one that checks its fields: `__init__` does not run."""
        copy = object.__new__(type(value))
        vars(copy).update(vars(value), **changes)
        return copy
