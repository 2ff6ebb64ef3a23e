"""Writes Unicode's confusables, as ICU has them, to the file that the service reads.

It needs PyICU and nothing of this project. docs/names.md says when and how to run it.
"""

import sys
from importlib import import_module
from pathlib import Path
from typing import Final

TABLE: Final = Path(__file__).parents[1] / "layers/zolik/service/core/confusables.txt"
UNICODE: Final = "17.0"


def main() -> None:
    icu = import_module("icu")
    if icu.UNICODE_VERSION != UNICODE:
        sys.exit(f"This ICU has Unicode {icu.UNICODE_VERSION}, and names are pinned to {UNICODE}.")
    checker, nfd = icu.SpoofChecker(), icu.Normalizer2.getNFDInstance()
    notice = Path(sys.prefix, "share/icu", icu.ICU_VERSION, "LICENSE").read_text("utf-8")
    heading = (
        f"Confusables of Unicode {UNICODE} (UTS #39), from ICU {icu.ICU_VERSION}.\n"
        "Written by scripts/confusables.py. A line is a character, then its skeleton, in hex.\n\n"
        + "".join(notice.partition("SPDX-License-Identifier: Unicode-3.0")[:2])
    )
    lines = [f"# {line}".rstrip() for line in heading.splitlines()]
    for point in range(sys.maxunicode + 1):
        char = chr(point)
        # A skeleton is made from decomposed text, and no name holds a control or unassigned one.
        if icu.Char.isgraph(char) and nfd.isNormalized(char):
            skeleton = checker.getSkeleton(0, char)
            if skeleton not in (char, ""):
                lines.append(" ".join(f"{ord(each):04X}" for each in char + skeleton))
    TABLE.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
