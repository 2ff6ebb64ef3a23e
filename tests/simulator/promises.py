"""What the service promises whatever goes wrong, and how a check says that it did not hold."""

ONCE = "each acknowledged move happened once"
MADE_ONCE = "a resent request makes no second thing"
ALL_CARDS = "there are 108 cards"
HIDDEN = "nobody saw a hidden card"
STORED = "nobody saw a state that was never stored"
TOLD = "every change is sent to its players"
ONE_SEAT = "nobody has two seats"
KEPT_APART = "the queue never seats a player with one whom they block"
ENDS = "every match and tournament ends"
RESULT_STANDS = "a result stands"
RATED_ONCE = "every rating changed once"
EARNED = "nobody gains rating or points from a match that was not played"
IN_A_ROW = "only a finished turn resets the count of time-outs"
OVERTIME = "no turn begins after a round's overtime"
STRUCK = "no lobby lists the tournament of one who is banned"
LISTED = "every result is listed once"
ONCE_A_ROUND = "nobody is seated twice in a round"
COUNTED = "a tournament counts every result once"
IN_ORDER = "a tournament only moves on"
NEEDLESS = "no clock runs without a deadline"
MINDED = "every deadline has a clock"
FAIR = "the clock is fair"
AFRESH = "no commit keeps failing the same condition"
ERASED = "a deleted account leaves nothing behind"
CLAIMED_ONCE = "a guest becomes one account's player"
IN_ITS_ROOM = "a result counts in its room once"
PRIVATE = "only its members and seats learn what goes on in a room or is said at a table"
AGREED = "an adjourned match goes on only with those who are ready"
ONE_GO = "a player has one go a day, with the day's cards, and its result counts once"
SEALED = "until its day ends, only its player learns of a go"
SWEPT = "every absent guest is erased"


class Violation(BaseException):
    """A broken promise. Not an `Exception`, so that no handler under test can swallow it."""

    def __init__(self, promise, detail):
        super().__init__(f"{promise}: {detail}")
        self.promise = promise


def require(holds, promise, detail):
    if not holds:
        raise Violation(promise, detail)
