"""Cognito, as far as the handlers see it. A person's access token is their id."""

from tests.simulator.lambdas import Injected


class SignIns:
    def __init__(self, run):
        self._run = run
        self.deleted = set()

    def verify(self, token):
        """A deleted user's token still verifies."""
        return token if token.startswith("person-") else None

    def delete(self, player):
        self._run.lambdas.travel(or_die="died before a write")
        if self._run.faults.strikes("sign-in not deleted"):
            raise Injected("Cognito: TooManyRequestsException")
        self.deleted.add(player)
        self._run.lambdas.travel(or_die="died after a write")
