class Violation(BaseException):
    """A broken promise. Not an `Exception`, so that no handler under test can swallow it."""

    def __init__(self, promise, detail):
        super().__init__(f"{promise}: {detail}")
        self.promise = promise


def require(holds, promise, detail):
    if not holds:
        raise Violation(promise, detail)
