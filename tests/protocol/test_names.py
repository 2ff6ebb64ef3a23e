import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zolik.protocol.names import name_key, parse_name


@pytest.mark.parametrize(
    "name",
    ["Žo", "x" * 24, "Жолик", "麻雀", "हिन्दी", "می\u200cخواهم", "🃏🃏", "<b>&'\"</b>", "=1+1"],
)
def test_a_name_may_be_in_any_script_and_stays_as_typed(name):
    assert parse_name(name) == name


def test_a_name_is_trimmed_and_composed_before_it_is_measured():
    assert parse_name("  Žlutý \u00a0 kůň\r\n") == "Žlutý kůň"
    assert parse_name(unicodedata.normalize("NFD", "ž" * 24)) == "ž" * 24


@pytest.mark.parametrize(
    "name",
    ["", "x", " x ", "x" * 25, "a\0b", "a\u202eb", "a\u200bb", "\u3164\u3164", "\u0301\u0301"],
)
def test_a_name_of_the_wrong_length_or_with_hidden_characters_is_refused(name):
    with pytest.raises(ValueError, match="must"):
        parse_name(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Žolík", "žOLÍK"),
        ("Žolík", unicodedata.normalize("NFD", "Žolík")),
        ("Straße", "STRASSE"),
        ("eso", "\uff45\uff53\uff4f"),
        ("eso", "e\u200dso\ufe0f"),
    ],
)
def test_case_and_unicode_form_make_no_new_name(one, other):
    assert name_key(one) == name_key(other)


def test_accents_make_another_name():
    assert name_key("Žolík") != name_key("Zolik")


@given(st.text(max_size=24), st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]))
def test_every_form_of_a_text_has_one_key(text, form):
    assert name_key(unicodedata.normalize(form, text)) == name_key(text)
