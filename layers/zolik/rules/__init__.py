"""The rules of Žolík: immutable values and pure functions, on the standard library alone."""
