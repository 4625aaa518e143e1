"""Emoji as icons, read back from a PDF, and the search for icons by word."""

import random

import pytest

from kitpress.icons.emoji_icons import emoji_by_name
from kitpress.icons.search import find_icons
from kitpress.icons.words import (
    built_in_icons,
    illustrated_words,
    is_icon,
    languages,
    related_words,
)
from kitpress.layout import painted_icons
from kitpress.scene import BLACK, WHITE

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#00ff00"/></svg>'


def colors(printed):
    return {color for _, color in printed.picture().getcolors(10**6)}


def test_over_1300_different_emoji_have_names():
    assert len(set(emoji_by_name().values())) > 1300


@pytest.mark.parametrize("name", ["fox", "crossed-swords", "bridge-at-night", "evergreen_tree"])
def test_an_emoji_is_an_icon_in_layouts_and_in_text(draw, name):
    large = draw(f"- {{type: icon, name: {name}, color: '#ff0000'}}")
    assert (large.codes, (255, 0, 0) in colors(large)) == ([], True)
    inline = draw(f"- {{type: text, text: 'A :{name}:', markup: true, box: [5, 5, 50, 50]}}")
    assert (inline.codes, inline.texts) == ([], ["A"])


def test_an_emoji_is_its_own_name(draw):
    by_name, itself = (draw(f"- {{type: icon, name: {name}}}").picture() for name in ("fox", "🦊"))
    assert by_name.tobytes() == itself.tobytes()


# The second is drawn with lines that overlap, and has no outer contour.
@pytest.mark.parametrize(("name", "inside"), [("egg", (30, 35)), ("page-with-curl", (38, 41))])
def test_fill_colours_only_the_inside(draw, name, inside):
    printed = draw(f"- {{type: icon, name: {name}, box: [0, 0, 60, 60], fill: '#0000ff'}}")
    assert (printed.color(*inside), printed.color(2, 2)) == ("#0000ff", "#ffffff")


def test_a_games_own_icon_comes_before_an_emoji(draw):
    printed = draw("- {type: icon, name: fox}", more="icons: {fox: a.svg}", files={"a.svg": SQUARE})
    assert printed.color(30, 40) == "#00ff00"


def test_a_misspelt_emoji_is_reported(draw):
    (finding,) = draw(
        "- {type: text, text: 'A :dragn:', markup: true, box: [5, 5, 50, 50]}"
    ).findings
    assert (finding.code, ":dragon:" in finding.hint) == ("unknown-icon", True)


def test_a_game_with_no_emoji_does_not_load_their_names(draw):
    emoji_by_name.cache_clear()
    draw("- {type: text, text: 'Cost: 2 :wood: at 12:30:45', markup: true}")
    assert emoji_by_name.cache_info().currsize == 0


@pytest.mark.parametrize(
    ("word", "first"),
    [
        ("fox", "fox"), ("FOX", "fox"), ("renard", "fox"), ("Fuchs", "fox"), ("zorro", "fox"),
        ("キツネ", "fox"), ("ثعلب", "fox"), ("🦊", "fox"), ("epee", "sword"), ("attack", "sword"),
        ("crossed swords", "crossed-swords"), ("drag", "dragon"),
    ],
)  # fmt: skip
def test_a_word_finds_its_icon(word, first):
    assert find_icons(word)[0].name == first


def test_a_language_comes_first_and_hides_the_others():
    assert find_icons("gift", "de-AT")[0].name == "potion"
    assert [match.name for match in find_icons("gift", "en")] == ["wrapped-gift"]


def test_every_listed_word_has_a_real_icon():
    icons = {icon for language in languages() for icon in related_words(language).values()}
    icons |= {icon for language in languages() for icon in illustrated_words(language).values()}
    icons -= {""}
    assert len(icons) > 500
    assert [icon for icon in icons if not is_icon(icon)] == []


def test_the_command_lists_names(run):
    assert run("icons", "renard").output.split() == ["fox", "🦊", "renard", "(fr)"]
    assert "No icon matches" in run("icons", "qqqq").output
    assert f"any of {len(languages())} languages" in " ".join(run("icons", "--help").output.split())


@pytest.mark.parametrize(
    ("name", "hint"),
    [("bee", '"honeybee"'), ("swrod", '"sword"'), ("Birthday Cake", '"birthday-cake"'), ("zqxjv", "find one")],
)  # fmt: skip
def test_an_unknown_icon_is_offered_one_of_its_meaning_or_nearly_its_spelling(draw, name, hint):
    [found] = draw(f"- {{type: icon, name: {name}}}").findings
    assert hint in found.hint


ORANGE, GREEN = (243, 146, 58), (121, 187, 88)


@pytest.mark.parametrize(("name", "color"), [("fox", ORANGE), ("🦊", ORANGE), ("frog", GREEN)])
def test_a_painted_icon_has_its_natural_colour_and_an_outline(draw, name, color):
    found = colors(draw(f"- {{type: icon, name: {name}, painted: true, outline: '#0000ff'}}"))
    assert {color, (0, 0, 255)} <= found


@pytest.mark.parametrize(
    ("more", "low", "is_painted"),
    [
        ("painted_icons: true", False, True), ("", False, False), ("painted_icons: true", True, False),
        ("painted_icons: true\ntheme: prototype", False, False),
    ],
)  # fmt: skip
def test_icons_in_text_are_painted_if_the_game_asks_and_ink_allows(draw, more, low, is_painted):
    text = "- {type: text, text: ':frog:', markup: true, size: 80, box: [5, 5, 50, 50]}"
    assert (GREEN in colors(draw(text, more=more, low_ink=low))) == is_painted


def test_a_games_own_icon_is_not_painted_but_stands_on_a_disc(draw):
    front = "- {type: icon, name: fox, painted: true, outline: '#0000ff'}"
    found = colors(draw(front, more="icons: {fox: a.svg}", files={"a.svg": SQUARE}))
    assert ({(0, 255, 0), (0, 0, 255)} <= found, ORANGE in found) == (True, False)


def test_any_icon_can_be_painted():
    names = [*built_in_icons(), *random.Random(1).sample(sorted(emoji_by_name()), 40)]
    assert {painted_icons.paint_icon(name, BLACK, WHITE).size for name in names} == {(24, 24)}
    assert [name for name in painted_icons._colors() if not is_icon(name)] == []
