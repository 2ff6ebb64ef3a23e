"""The operator's own words, which players will read."""

import unicodedata

from zolik.protocol.replies import Refusal


def one_line(what: str, text: str, longest: int) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if not 0 < len(line) <= longest:
        raise Refusal("bad_request", f"The {what} must have 1 to {longest} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in line):
        raise Refusal("bad_request", f"The {what} must have no control characters.")
    return line
