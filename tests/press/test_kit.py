"""Tests the cover, page order and bookmarks of kit.pdf, and the names of files."""

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.press import file_names
from press.paper import MM, bookmarks, build, component, picture, texts, triangles, yaml

RULES = "rules: [{title: Playing, body: [Deal the cards.]}]\nneeds: [A **pencil**]"


@pytest.fixture
def kit(game):
    return game(
        yaml(
            RULES,
            deck=component("poker", 18),
            map=component("380 x 270", 1, start=19, backs=lambda number: False),
            spare=component("poker", 1, more="optional: true"),
        )
    )


def test_the_cover_says_which_pages_to_print_how(kit):
    built = build(kit)
    names = ["deck", "kit", "map-full", "map", "rules"]
    assert sorted(file.name for file in built.glob("*.pdf")) == [f"{n}.pdf" for n in names]
    assert bookmarks(built / "kit.pdf") == {
        "In this kit": 1,
        "Rules": 2,
        "Map": 3,
        "Deck": 5,
        "Backs": 7,
    }
    cover = texts(built / "kit.pdf")[0]
    for words in (
        "Trial",
        "Deck × 18 pages 5–6",
        "Map × 1 pages 3–4",
        "not in this kit: Spare",
        "A pencil",
        "2 The rules",
        "3–6 The pieces",
        "7–8 The backs, on the other side of p. 5–6",
        "To join sheets",
    ):
        assert words in cover


def test_in_duplex_nothing_lands_on_the_back_of_something_else(kit):
    path = build(kit, layout="duplex", flip="short") / "kit.pdf"
    assert bookmarks(path) == {"In this kit": 1, "Rules": 3, "Deck": 5, "Map": 9}
    blank = [n for n in range(1, 13) if picture(path, n - 1, 1).getextrema()[0] == (255, 255)]
    assert blank == [2, 4, 10, 12]
    assert "5–12 The pieces, on thick paper, on both sides. Flip on the short" in texts(path)[0]


def test_pieces_with_backs_share_a_sheet_before_those_without(game):
    parts = {
        "tiles": component("50", 8),
        "aids": "{size: poker, count: 3, front: [{type: rect, fill: red}]}",
        "jokers": component("50", 4),
    }
    found = bookmarks(build(game(yaml(**parts))) / "kit.pdf")
    assert (found["Aids"], found["Tiles"], found["Jokers"], found["Backs"]) == (2, 3, 3, 4)


def test_the_ruler_is_true(kit):
    with pypdfium2.PdfDocument(build(kit) / "kit.pdf") as pdf:
        words = pdf[0].get_textpage()
        text = words.get_text_range()

        def middle(index):
            left, _, right, _ = words.get_charbox(index, loose=True)
            return (left + right) / 2 * MM

        centimetres, inches = text.index("0 1 2 3 4 5 6"), text.index("0 1 2 3 4 in")
        assert middle(centimetres + 18) - middle(centimetres) == pytest.approx(90, abs=0.1)
        assert middle(inches + 8) - middle(inches) == pytest.approx(101.6, abs=0.1)


@pytest.mark.parametrize(
    ("language", "title", "count", "paper", "pages"),
    [
        ("de", "Zielkartenergänzung", 20, "letter", 1),
        ("ja", "目的地カードと追加の駒", 20, "a4", 1),
        ("en", "Cards", 45, "a5", 3),
        ("en", "Cards", 3, "a6", 2),
    ],
)
def test_a_crowded_cover_stays_on_its_pages(game, language, title, count, paper, pages):
    parts = {f"c{n}": component("20", 1, more=f"title: {title} {n}") for n in range(count)}
    path = build(game(yaml(f"language: {language}\n{RULES}", **parts)), paper=paper) / "kit.pdf"
    assert list(bookmarks(path).values())[1] == pages + 1
    assert " ".join(texts(path)[:pages]).count("×") == count
    rules = {"en": "The rules", "de": "Die Spielregel", "ja": "ルール"}[language]
    assert f"{pages + 1}" in " ".join(texts(path)[:pages]).partition(rules)[0][-6:]
    for number in range(pages):
        page = picture(path, number, 1)
        left, top, right, bottom = page.point(lambda value: 255 - value).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 6


@pytest.mark.parametrize(("language", "on_the_right"), [("en", False), ("he", True)])
def test_the_cover_runs_in_its_language_s_direction(game, language, on_the_right):
    folder = game(
        yaml(f"language: {language}", a=component("40", 1), b=component("40", 1, start=2))
    )
    across = {t.row: t.corners[0][0] for t in triangles(build(folder) / "kit.pdf")[0]}
    assert (across[1] > across[2]) == on_the_right


def test_a_component_cannot_take_another_file_s_name(game):
    built = build(game(yaml(RULES, kit=component("poker", 1), rules=component("poker", 1))))
    assert {file.stem for file in built.glob("*.pdf")} == {"kit", "rules", "kit-2", "rules-2"}
    assert "In this kit" in bookmarks(built / "kit.pdf")


def test_file_names_are_legal_on_windows_and_distinct():
    ids = ['Go: "Now"?', "Orc", "Orc", "orc-2", "ORC", "CON", "../..", "Épée", "किला", "=1+1"]
    assert file_names(ids) == [
        "Go-Now", "Orc", "Orc-3", "orc-2", "ORC-4", "CON_", "piece", "Épée", "किला", "1-1",
    ]  # fmt: skip


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text('é駒<>:"/\\|?*\0\n😀', min_size=30) | st.text("aA-2. ", max_size=4)))
def test_any_ids_give_usable_names(ids):
    names = file_names(ids)
    assert len({name.casefold() for name in names}) == len(ids)
    assert not any(set(name) & set('<>:"/\\|?*. \0\n') for name in names)
    assert all(0 < len(name.encode()) < 100 for name in names)


def test_rules_alone_make_a_kit(game):
    assert bookmarks(build(game(f"title: Talk\n{RULES}")) / "kit.pdf") == {
        "In this kit": 1,
        "Rules": 2,
    }
