"""After a release, makes the present the new promise: `uv run python -m tests.promises.renew`."""

import json
import sys

from tests.promises.surfaces import RELEASED, SURFACES, breaks


def renew(folder=RELEASED):
    found = [f"{name}: {each}" for name in SURFACES for each in breaks(name, folder)]
    if found:
        sys.exit("\n".join(["Nothing was renewed, because these break the last release:", *found]))
    for name, (describe, _) in SURFACES.items():
        text = json.dumps(describe(), indent=1) + "\n"
        (folder / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    renew()
