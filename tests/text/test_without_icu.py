"""Lao, Khmer and Myanmar text, with and without the optional ICU library."""

import pytest

from kitpress.scene import Box
from kitpress.text import Style, Typesetter, breaks

LAO, KHMER, MYANMAR = "ສະບາຍດີຂອບໃຈ", "ភាសាខ្មែរ", "မြန်မာဘာသာ"


@pytest.fixture
def no_icu(monkeypatch):
    monkeypatch.setattr(breaks, "_icu", lambda: None)


def needs_icu(text):
    """What `set` and `fit` each say of a text."""
    typesetter = Typesetter("en", {}, lambda name, color: None)
    fitted = typesetter.fit(text, Style(), Box(0, 0, 50, 50), 6)
    return {typesetter.set(text, Style()).needs_icu, fitted.needs_icu}


def test_with_icu_lines_break_between_words():
    pytest.importorskip("icu", reason="the icu extra is not installed")
    assert breaks.break_units(LAO, "lo", "ragged") == ["ສະບາຍດີ", "ຂອບໃຈ"]
    assert needs_icu(LAO) == {False}


def test_without_icu_lines_break_between_clusters(no_icu):
    units = breaks.break_units(LAO, "lo", "ragged")
    assert "".join(units) == LAO
    assert "ດີ" in units


@pytest.mark.parametrize("text", [LAO, KHMER, MYANMAR, f"مرحبا {LAO}"])
def test_these_scripts_need_icu(no_icu, text):
    assert needs_icu(text) == {True}


@pytest.mark.parametrize("text", ["Hello", "ภาษาไทย", "日本語"])
def test_other_scripts_do_not(no_icu, text):
    assert needs_icu(text) == {False}
