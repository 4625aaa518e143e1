"""Tests the parsing of bold, italic and icon markup."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.text import Span, escape_markup, parse_markup


def read(markup):
    """The spans, written as tags."""
    spans = parse_markup(markup, {"wood", "30"}.__contains__)
    return "".join(
        f"[{span.icon}]"
        if span.icon
        else "{0}{1}{0}".format("<b>" * span.bold + "<i>" * span.italic, span.text)
        for span in spans
    )


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4", "2**3**4", "2 * 3 * 4", "x*y*z", "R&D", "Pay <gold> now", "{W}", "{{ 7*7 }}",
        "12:30:45", ":nothing:", "*alone", "5* or 6*", "****", "C:\\games\\new", "a_b_c",
    ],
)  # fmt: skip
def test_what_is_not_markup_prints_as_typed(text):
    assert read(text) == text


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("a **b** *c*", "a <b>b<b> <i>c<i>"),
        ("***a***", "<b><i>a<b><i>"),
        ("**a *b* c**", "<b>a <b><b><i>b<b><i><b> c<b>"),
        ("**2*3**", "<b>2*3<b>"),
        ("**D**raw", "<b>D<b>raw"),
        ("は**「列車」**を*引く*。", "は<b>「列車」<b>を<i>引く<i>。"),
        ("و**القطار**،", "و<b>القطار<b>،"),
        ("Cost:x:wood::wood:.", "Cost:x[wood][wood]."),
        (r"\*a\* \:wood: \\", "*a* :wood: \\"),
    ],
)
def test_markup(markup, expected):
    assert read(markup) == expected


@settings(derandomize=True, deadline=None)
@given(st.text("*:\\ wod2", min_size=1))
def test_escaped_text_comes_back_whole(text):
    assert parse_markup(escape_markup(text), lambda name: True) == (Span(text),)
