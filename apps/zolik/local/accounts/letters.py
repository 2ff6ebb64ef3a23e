"""A code on its way to a player, and the words that it is sent in."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from zolik.local.accounts.codes import Purpose

Language: TypeAlias = Literal["cs", "en"]

# What the code is for, and how long it lasts.
_PURPOSES: Final[dict[Language, dict[Purpose, tuple[str, str]]]] = {
    "cs": {
        "sign-up": ("kód pro dokončení registrace", "24 hodin"),
        "password reset": ("kód pro nastavení nového hesla", "jednu hodinu"),
        "new address": ("kód pro potvrzení nové adresy", "24 hodin"),
    },
    "en": {
        "sign-up": ("code to finish signing up", "24 hours"),
        "password reset": ("code to set a new password", "one hour"),
        "new address": ("code to confirm your new address", "24 hours"),
    },
}
_TEXTS: Final[dict[Language, str]] = {
    "cs": "Dobrý den,\n\nváš {what} je:\n\n{code}\n\nPlatí {life}. Nikomu ho neříkejte.\n"
    "Pokud jste o něj nežádali, nemusíte nic dělat.\n\nŽolík\n",
    "en": "Hello,\n\nYour {what} is:\n\n{code}\n\nIt lasts {life}. Do not tell it to anyone.\n"
    "If you did not ask for it, you need do nothing.\n\nŽolík\n",
}


@dataclass(frozen=True, slots=True)
class Letter:
    to: str = field(repr=False)
    purpose: Purpose
    code: str = field(repr=False)
    take_back: Callable[[], None]

    def subject(self, language: Language) -> str:
        return f"Žolík: {_PURPOSES[language][self.purpose][0]}"

    def text(self, language: Language) -> str:
        what, life = _PURPOSES[language][self.purpose]
        return _TEXTS[language].format(what=what, code=self.code, life=life)


class Tray(threading.local):
    """Where an operation leaves its letters, so that its thread never waits for a mail server."""

    def __init__(self) -> None:
        self._letters: list[Letter] = []

    def put(self, to: str, purpose: Purpose, code: str, take_back: Callable[[], None]) -> None:
        self._letters.append(Letter(to, purpose, code, take_back))

    def take(self) -> list[Letter]:
        letters, self._letters = self._letters, []
        return letters
