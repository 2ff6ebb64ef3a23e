import hashlib
import subprocess
import sys
import unicodedata
from importlib.resources import files
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zolik.protocol.names import name_key
from zolik.service.core.lookalikes import EDITION, look, looks_of, skeleton

TABLE = files("zolik.service.core").joinpath("confusables.txt").read_text("utf-8")
ROWS = [
    "".join(chr(int(point, 16)) for point in line.split())
    for line in TABLE.splitlines()
    if line[0] != "#"
]


def are_one(one, other):
    return bool(looks_of(one) & looks_of(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Jana", "J\u0430na"),
        ("Petr", "\u0420\u0415\u0422R"),
        ("Hana", "\u041dana"),
        ("Havel", "\u0397a\u03bdel"),
        ("Eso", "\u0435\u0455\u043e"),
        ("Ilona", "llona"),
        ("Pavlina", "PAVLlNA"),
        ("Ola", "01a"),
        ("Tomáš", "Tornáš"),
        ("TOMÁŠ", "tornáš"),
        ("Věra", "Vĕra"),
        ("Eva", "𝐄𝐯𝐚"),
        ("Вера", "вера"),
        ("Вера", "Bepa"),
        ("Jan Novák", "Jan\u3164Novák"),
        ("Jan Novák", "Jan \u2800 Novák\uffa0"),
    ],
)
def test_names_that_look_the_same_are_one(one, other):
    assert are_one(one, other)


def test_accents_and_other_letters_tell_names_apart():
    names = [f"Ja{letter}a" for letter in "aábcčdďeéěfghiíjkmnňoóprřsštťuúůvwxyýzžäôľłöőüñç"]
    names += ["Hana", "Nana", "Vana", "Yana", "Uana", "Hráč 2", "Hráč 3", "Jan Novák", "JanNovák"]
    names += [
        "Жолик",
        "Жолык",
        "Андрей",
        "Андреи",
        "麻雀",
        "麻将",
        "हिन्दी",
        "हिन्दू",
        "Νίκος",
        "Νικος",
    ]
    assert [pair for pair in combinations(names, 2) if are_one(*pair)] == []


def test_every_confusable_character_is_one_with_its_prototype_and_its_look_is_settled():
    known = [row for row in ROWS if unicodedata.category(row[0])[0] != "C"]
    assert len(known) > 5000
    assert [row for row in known if not are_one(f"x{row[0]}x", f"x{row[1:]}x")] == []
    assert [row for row in known if look(look(row[0])) != look(row[0])] == []


@given(st.text(st.sampled_from([row[0] for row in ROWS]) | st.characters(max_codepoint=0x52F)))
def test_a_text_is_one_with_its_skeleton_and_with_its_other_cases(text):
    assert are_one(text, name_key(text))
    assert are_one(text, skeleton(text))


def test_the_stored_looks_change_only_with_a_new_edition():
    assert "Unicode 17.0" in TABLE
    samples = ["Ilona Malá", "\u0397a\u03bdel", "Straße 10"]
    assert (EDITION, hashlib.sha256("\n".join(ROWS).encode()).hexdigest()[:16]) == (
        1,
        "e6b0727e41a22838",
    )
    assert [sorted(looks_of(name)) for name in samples] == [
        ["llona rnala\u0301"],
        ["havel", "n\u0329avel"],
        ["strasse lo"],
    ]


def test_starting_the_service_reads_none_of_unicodes_data():
    program = """
import sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
import zolik.handlers.sockets
from zolik.service.core.lookalikes import look
for _ in range(3):
    print(sum(path.endswith("confusables.txt") for path in opened))
    look("Jana")
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"0", b"1", b"1"]
