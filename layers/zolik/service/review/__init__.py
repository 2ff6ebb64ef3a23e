"""The review of a finished match, and trying its moments again."""
