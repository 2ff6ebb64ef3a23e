"""Telling a strategy's author what went wrong, with the view saved to be run again."""

import json
import logging
import re
import shlex
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Final, cast

from zolik.client.errors import ClientError
from zolik.client.match_file import read_object
from zolik.client.shapes import View
from zolik.client.strategies import Failure
from zolik.protocol import views
from zolik.protocol.parsing import parse_model
from zolik.protocol.replies import Refusal

FOLDER: Final = "zolik-failures"
# A strategy that fails at every move must not fill the disk.
_MOST_SAVED: Final = 20
_MOST_VALUES: Final = 20_000  # More than fit in the one frame that a view comes in.

log = logging.getLogger("zolik.client")


class Reports:
    """The first failure of each kind is told in full, and the others in a line."""

    def __init__(self, player: str) -> None:
        self._player = player
        self._kinds: set[str] = set()

    def is_new(self, failure: Failure) -> bool:
        return failure.kind not in self._kinds and len(self._kinds) < _MOST_SAVED

    def report(self, failure: Failure) -> None:
        view = failure.view
        name = "The strategy" if self._player == "PLAYER" else Path(self._player).name
        lines = [f"{name} in deal {view['deal']}, turn {view['turns'] + 1} {failure.reason}"]
        if self.is_new(failure):
            self._kinds.add(failure.kind)
            lines += failure.trace.splitlines()
            lines.append("  The turn is finished as the clock would, and the match goes on.")
            if path := _saved(view):
                command = shlex.join(["zolik", "choose", self._player, str(path)])
                lines.append(f"  To run it again: {command}")
            else:
                lines.append(f"  The view could not be saved. It was: {json.dumps(view)}")
        log.warning("%s", "\n".join(lines))


def saved_view(path: Path) -> View:
    try:
        data = read_object(path, _MOST_VALUES)
        checked = parse_model(views.View, data)
    except (ClientError, Refusal) as error:
        raise ClientError(f"{path} is not a saved view. {error}") from None
    if checked.turn != checked.seat or checked.step is None:
        raise ClientError(f"In {path} it is not the player's turn.")
    return cast(View, data)


def _saved(view: View) -> Path | None:
    name = re.sub(r"[^\w-]", "_", f"{view['table']}-{view['version']}") + ".json"
    text = json.dumps(view, indent=1) + "\n"
    with suppress(OSError):
        Path(FOLDER).mkdir(exist_ok=True)
        Path(FOLDER, name).write_text(text, encoding="utf-8")
        return Path(FOLDER, name)
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile("w", prefix="zolik-", suffix=name, delete=False) as file,
    ):
        file.write(text)
        return Path(file.name)
    return None
