"""A PLAYER as the commands name one: a level, or a Python file that defines `choose(view)`."""

import inspect
import os
import sys
import traceback
from collections.abc import Mapping
from functools import partial
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Final

from zolik.client.advice import computer_move
from zolik.client.errors import ClientError
from zolik.client.shapes import Choose, Strategy, View
from zolik.client.strategies import described
from zolik.opponents.levels import STRATEGIES, Level

_RUNS: Final = count()
_MOST_RUNNING: Final = 8  # More than a table has seats.


def level_of(player: str) -> Level | None:
    return next((level for level in STRATEGIES if level == player.strip().lower()), None)


def load_player(player: str, keep_first_run: bool = True) -> Strategy:
    """A file is read once and run afresh for each match, so its globals last for a match."""
    if level := level_of(player):
        return partial(computer_move, level=level)
    code = _compiled(player)
    first_run = _run(code, player)  # Now, so that a broken file never takes a seat.
    unused = [first_run] if keep_first_run else []

    class FromFile:
        zolik_player = player

        def __init__(self) -> None:
            self._choose = unused.pop() if unused else _run(code, player)

        def choose(self, view: View) -> Mapping[str, Any]:
            return self._choose(view)

    return FromFile


def _compiled(player: str) -> CodeType:
    path = Path(os.path.expanduser(player))  # noqa: PTH111 - Path's own raises on an unknown user.
    try:
        source = path.read_bytes()
    except OSError as error:
        levels = ", ".join(STRATEGIES)
        message = f"{player} is neither a level ({levels}) nor a file to read: {error.strerror}."
        raise ClientError(message) from None
    # As for a script, the modules beside the file can be imported.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    is_utf_16 = source.startswith((b"\xff\xfe", b"\xfe\xff"))  # As PowerShell's `>` writes.
    try:
        return compile(source.decode("utf-16") if is_utf_16 else source, path, "exec")
    except SyntaxError as error:
        where = f"{player}, line {error.lineno}" if error.lineno else player
        raise ClientError(f"{where}: {type(error).__name__}: {error.msg}") from None
    except ValueError as error:
        raise ClientError(f"{player} is not a Python file: {error}.") from None


def _run(code: CodeType, player: str) -> Choose:
    # Dataclasses and pickle look their module up by name.
    module = ModuleType(f"zolik_player_{next(_RUNS) % _MOST_RUNNING}")
    module.__file__ = code.co_filename
    sys.modules[module.__name__] = module
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = [frame.lineno for frame in frames if frame.filename == code.co_filename][-1]
        raise ClientError(f"{player}, line {line}: {described(error)}") from None
    choose: Choose | None = getattr(module, "choose", None)
    if choose is None or not callable(choose):
        raise ClientError(f"{player} defines no function choose(view).")
    if inspect.iscoroutinefunction(choose):
        raise ClientError(f"{player}: choose(view) must not be async.")
    try:
        inspect.signature(choose).bind({})
    except TypeError:
        raise ClientError(f"{player}: choose must take one argument, the view.") from None
    return choose
