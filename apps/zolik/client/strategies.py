"""A strategy at its seat: asked for each move, and stood in for by the clock when it fails."""

import inspect
import json
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from zolik.client.advice import clock_move, legal_move
from zolik.client.errors import Refused
from zolik.client.shapes import Choose, Strategy, View
from zolik.rules import moves

_LONGEST_QUOTE: Final = 300
_OURS: Final = str(Path(__file__).parent)


@dataclass(frozen=True, slots=True)
class Failure:
    view: View
    kind: str  # Equal for failures that one fix would most likely mend.
    reason: str
    trace: str = ""


class Failed(Exception):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.reason)
        self.failure = failure


class Seat:
    """For one match."""

    def __init__(self, strategy: Strategy, report: Callable[[Failure], None]) -> None:
        self._strategy, self._report = strategy, report
        self._choose: Choose | None = None
        self._failed_turn: tuple[int, int] | None = None

    def move(self, view: View) -> moves.Move:
        """A legal move, whatever the strategy does."""
        if not self.has_failed(view):
            try:
                return ask(self._answer, view)
            except Failed as failed:
                self.fail(failed.failure)
        return clock_move(view)

    def has_failed(self, view: View) -> bool:
        """Whether the rest of this turn is the clock's."""
        return self._failed_turn == (view["deal"], view["turns"])

    def fail(self, failure: Failure) -> None:
        self._failed_turn = failure.view["deal"], failure.view["turns"]
        self._report(failure)

    def _answer(self, view: View) -> Mapping[str, Any]:
        # Started here, so that a constructor that raises is reported like any other failure.
        if self._choose is None:
            self._choose = started(self._strategy)
        return self._choose(view)


def check_strategy(strategy: object) -> None:
    """Before a table is asked for, so that a slip in the call costs no match."""
    if not hasattr(strategy, "choose") and (inspect.isclass(strategy) or not callable(strategy)):
        raise TypeError("A strategy is a function of the view, or has a method choose(view).")


def started(strategy: Strategy) -> Choose:
    instance: Any = strategy() if isinstance(strategy, type) else strategy
    choose: Choose = getattr(instance, "choose", instance)
    return choose


def ask(choose: Choose, view: View) -> moves.Move:
    """Raises `Failed` unless the strategy answers with a legal move."""
    try:
        answer = choose(json.loads(json.dumps(view)))  # A copy, which it may sort and spoil.
    except (Exception, SystemExit) as error:
        raise Failed(raised(view, error)) from None
    try:
        return legal_move(view, answer)
    except Refused as refusal:
        raise Failed(refused(view, answer, refusal)) from None


def raised(view: View, error: BaseException) -> Failure:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_OURS)]
    where = f"{theirs[-1].filename}:{theirs[-1].lineno}" if theirs else ""
    trace = "".join(traceback.format_list(theirs))
    return Failure(view, f"{type(error).__name__} {where}", f"raised {described(error)}", trace)


def refused(view: View, answer: object, refusal: Refused) -> Failure:
    return Failure(view, refusal.code, f"chose {_cut(repr(answer))}, which is refused: {refusal}")


def described(error: BaseException) -> str:
    return _cut(" ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":"))


def player_of(strategy: Strategy) -> str:
    """What to give `zolik choose` to run this strategy."""
    module = sys.modules.get(getattr(strategy, "__module__", ""))
    own = getattr(module, "__file__", None) if getattr(module, "choose", None) is strategy else None
    return str(getattr(strategy, "zolik_player", None) or own or "PLAYER")


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
