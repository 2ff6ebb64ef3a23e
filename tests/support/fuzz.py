"""Text that was nearly right."""

from hypothesis import strategies as st

SPLINTERS = st.text(max_size=4) | st.sampled_from(
    [
        *'{}[]",:\\-.e0 \0\r\n\ufeff\ud800',
        *("null", "true", "NaN", "-1", "1e999", "\\ud800", "\\u0000", "{}", "[]"),
        *("9" * 5000, "[" * 5000, '{"a":' * 2000),
    ]
)


@st.composite
def spoilt(draw, text):
    """The text with up to three stretches cut out, put in or replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 1, 2, 5, len(text)]))
        text = text[:start] + draw(SPLINTERS) + text[end:]
    return text
