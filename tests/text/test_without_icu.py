"""Lao, Khmer and Myanmar text, with and without the optional ICU library."""

import pytest

import kitpress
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


DECK = """
format: 1
title: Words
language: lo
components:
  cards:
    size: poker
    rows: cards.csv
    front:
      - {type: text, box: [6, 6, 50, 30], text: "{{ word }}"}
"""


def test_a_deck_gets_one_warning_that_says_what_to_install(no_icu, game):
    folder = game(DECK, {"cards.csv": f"word\n{LAO}\n{KHMER}\n{MYANMAR}\n"})
    (finding,) = (f for f in kitpress.check(folder).findings if f.code == "line-breaking")
    assert (finding.severity, finding.file, finding.line) == ("warning", "game.yaml", 3)
    assert "pip install pyicu-wheels" in finding.hint


def test_a_deck_without_these_scripts_gets_no_warning(no_icu, game):
    folder = game(DECK, {"cards.csv": "word\nHello\n"})
    assert "line-breaking" not in {f.code for f in kitpress.check(folder).findings}


def test_rules_get_the_warning_too(no_icu, game):
    rules = f"rules:\n  - title: Playing\n    body: [{LAO}, {KHMER}]\n"
    folder = game(DECK + rules, {"cards.csv": "word\nHello\n"})
    assert [f.code for f in kitpress.check(folder).findings].count("line-breaking") == 1
