"""The words that no new name may hold: a short list of ours, and those that the operator adds."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from zolik.protocol.names import ANONYMOUS, COMPUTER, parse_name
from zolik.protocol.replies import Refusal
from zolik.service.core.lookalikes import looks_of
from zolik.service.core.platform import Platform
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction, transact
from zolik.service.core.word_matching import Spellings, meaning_of

Kind: TypeAlias = Literal["reserved", "offensive"]
Words: TypeAlias = dict[Kind, tuple[str, ...]]

MOST_ADDED: Final = 1000
SHORTEST_STEM: Final = 3  # Of a word with `*`. A shorter one would bar names by the thousand.

_RESERVED: Final = """
    admin* *admin moderátor* operátor provozovatel* správce správkyně *podpora *support helpdesk
    oficiální official žolík-tým tým-žolík* žolík-team team-žolík
"""
# A stem has no `*` where it begins a name: Kundera, Kokotek, Pičman, Fučík, Negrelli, Nazim.
_OFFENSIVE: Final = """
    buzerant* buzna čurák čuráci čůráku debil debile hajzle hovno jebat kokot kokote kokoti
    kretén kunda kundo kurva kurvo kurvy zkurv* mrdat mrdám *zmrd zmrdi zmrde negr píča
    píčo píči píčus* prdel prdele sráč šukat šukám
    asshole* bitch bitches cunt cunts faggot* *fuck fucker* fucking* fuckyou fuckoff motherfuck*
    *hitler* nazi nazis nigga *nigger* shit bullshit slut whore
"""
BUILT_IN: Final[Words] = {
    "reserved": tuple(_RESERVED.split()),
    "offensive": tuple(_OFFENSIVE.split()),
}
_STAND_INS: Final = (COMPUTER, "Computer", ANONYMOUS, "Anonymous")


@dataclass(frozen=True, repr=False)
class AddedWords(Record, format=3):
    words: tuple[tuple[Kind, str], ...] = ()

    @property
    def key(self) -> Key:
        return Key("barred_words")


def is_stand_in(name: str) -> bool:
    """Whether a computer or a deleted player could be shown so, in Czech or in English."""
    # In a look, the digits 0 and 1 are the letters that they pass for.
    unnumbered = {look.rstrip("ol23456789 ") for look in looks_of(name)}
    return any(unnumbered & looks_of(each) for each in _STAND_INS)


def barring(words: Words, name: str) -> Kind | None:
    spellings = Spellings(name)
    return next((kind for kind in words if any(map(spellings.hold, words[kind]))), None)


def in_force(tx: Transaction) -> Words:
    more = _by_kind(_stored(tx))
    return {kind: BUILT_IN[kind] + more[kind] for kind in BUILT_IN}


def added(platform: Platform) -> Words:
    return _by_kind(_stored(Transaction(platform, platform.now())))


def add(platform: Platform, kind: Kind, word: str) -> str:
    """Gives the word as it is listed. One that is there already takes the new kind."""
    word = _parse(word)

    def decide(tx: Transaction) -> None:
        others = _without(_stored(tx), word)
        if len(others) >= MOST_ADDED:
            raise Refusal("not_allowed", f"There are {MOST_ADDED} added words; remove one first.")
        tx.put(AddedWords((*others, (kind, word))))

    transact(platform, platform.now(), decide)
    return word


def remove(platform: Platform, word: str) -> str:
    word = _parse(word)

    def decide(tx: Transaction) -> None:
        stored = _stored(tx)
        if (others := _without(stored, word)) == stored.words:
            raise Refusal("not_found", "That is not an added word. The built-in ones stay.")
        tx.put(AddedWords(others))

    transact(platform, platform.now(), decide)
    return word


def _parse(text: str) -> str:
    try:
        word = parse_name(text).lower()
    except ValueError as error:
        raise Refusal("bad_request", f"The word {error}.") from None
    if "*" in word.strip("*"):
        raise Refusal("bad_request", "A * can stand only at the start or the end of a word.")
    shortest = SHORTEST_STEM if "*" in word else 1
    if sum(map(str.isalnum, word)) < shortest:
        message = f"A word needs a letter or a digit, and {SHORTEST_STEM} of them beside a *."
        raise Refusal("bad_request", message)
    return word


def _without(stored: AddedWords, word: str) -> tuple[tuple[Kind, str], ...]:
    return tuple(each for each in stored.words if meaning_of(each[1]) != meaning_of(word))


def _stored(tx: Transaction) -> AddedWords:
    return tx.get(AddedWords, AddedWords().key) or AddedWords()


def _by_kind(stored: AddedWords) -> Words:
    return {kind: tuple(word for its, word in stored.words if its == kind) for kind in BUILT_IN}
