"""A word is shaped the same whatever was shaped before it."""

import string
from dataclasses import astuple, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.export import Resources
from kitpress.export.pdf.text import WordEncoder
from kitpress.scene import Font
from kitpress.text.fonts import built_in_family
from kitpress.text.shaping_font import ShapingFont

WORDS = st.text("fil tTAVo.,1-\u00e9\u0301\u00a0\u200d", min_size=1, max_size=6)


@pytest.mark.parametrize("name", ["alegreya-sans", "noto-sans"])
@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(WORDS, min_size=5, max_size=30))
def test_known_glyphs_give_what_the_buffer_would(name, words):
    font = Font(str(built_in_family(name).regular))
    used = ShapingFont(font, "en")
    for word in words * 2:
        again, first = used.shape(word), ShapingFont(font, "en").shape(word)
        assert not first.simple
        assert list(map(astuple, again.glyphs)) == list(map(astuple, first.glyphs))
        assert (again.advance, again.text) == (first.advance, first.text)


@pytest.mark.parametrize("name", ["alegreya-sans", "noto-sans"])
@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(WORDS | st.text(string.printable, min_size=1, max_size=900), max_size=10))
def test_a_simple_word_is_written_to_a_pdf_as_any_other(name, words):
    font = ShapingFont(Font(str(built_in_family(name).regular)), "en")
    shaped = [font.shape(text) for text in words * 2]
    general = [replace(word, simple=False) for word in shaped]
    for first, again in zip(shaped, shaped[len(words) :], strict=False):
        assert list(map(astuple, again.glyphs)) == list(map(astuple, first.glyphs))
    quick, usual = Resources(), Resources()
    assert WordEncoder(quick).words(tuple(shaped)) == WordEncoder(usual).words(tuple(general))
    assert quick.fonts == usual.fonts
