"""Tests the bidirectional algorithm, and compares it with ICU's."""

import random
import unicodedata

import pytest

from kitpress.text.bidi import visual_order
from kitpress.text.bidi_levels import resolve_levels

WORDS = "ab אב عر 12 ٣٤ +-%$,.:!()[]«»\u0301\u200d\u200e\u200f"
ISOLATES = "\u2066\u2067\u2068\u2069\u2069"
EMBEDDINGS = "\u202a\u202b\u202c\u202c"
HIDDEN = {"BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def seen(text, levels):
    """Each visible character, from left to right, with whether it is mirrored."""
    order = visual_order(levels)
    return [(i, levels[i] & 1) for i in order if unicodedata.bidirectional(text[i]) not in HIDDEN]


@pytest.mark.parametrize(
    ("text", "rtl", "shown"),
    [
        ("קח 12 Gold", False, "Gold 12 חק"),
        ("a אב (גד) b", False, "a )דג( בא b"),
        ("אב a(b) 50%", False, "a(b) 50% בא"),
        ("a \u202ebc\u202c d", False, "a cb d"),
        ("Go!", True, "!Go"),
    ],
)
def test_order(text, rtl, shown):
    assert "".join(text[i] for i, _ in seen(text, resolve_levels(text, rtl)[1])) == shown


@pytest.mark.parametrize("alphabet", [WORDS, WORDS + ISOLATES, WORDS + ISOLATES + EMBEDDINGS])
def test_it_agrees_with_icu(alphabet):
    icu = pytest.importorskip("icu", reason="the icu extra is not installed")
    chance = random.Random(1)
    for case in range(4000):
        text, rtl = "".join(chance.choices(alphabet, k=chance.randint(1, 14))), case % 2
        bidi, held = icu.Bidi(), icu.UnicodeString(text)
        bidi.setPara(held, 1 if rtl else icu.Bidi.DEFAULT_LTR)
        base, levels = resolve_levels(text, rtl)
        assert (base, seen(text, levels)) == (bidi.getParaLevel(), seen(text, bidi.getLevels())), (
            ascii(text)
        )
