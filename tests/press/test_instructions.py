"""What a kit says about itself, on its cover and in its margins, read back from the PDF."""

import pypdfium2
import pytest

import kitpress

GAME = """
format: 1
title: Duel
cover: [{type: rect, fill: "#00ff00"}]
rules: [{title: Play, body: [Draw a card.]}]
components:
  cards:
    size: poker
    rows: [{id: a, count: 9}, {id: b, count: 9}]
    front: [{type: rect, fill: red, bleed: true}]
    back: [{type: rect, fill: blue, bleed: true}]
"""
BOARD = "  board: {size: 390 x 260, board: true, front: [{type: rect, fill: red, bleed: true}]}\n"
PAWNS = """  pawns:
    {title: Pawns, size: 20 x 30, depth: 12, fold: standee, optional: true, front: [{type: rect, fill: '#ff00ff'}]}
"""


@pytest.fixture
def build(game, tmp_path):
    """Returns the text and the picture, at one pixel a millimetre, of each page."""

    def built(text, file="kit.pdf", **options):
        report = kitpress.build(game(text), tmp_path / "out", format="pdf", **options)
        assert report.ok
        with pypdfium2.PdfDocument(next(f for f in report.files if f.name == file)) as pdf:
            texts = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
            return texts, [page.render(25.4 / 72).to_pil().convert("RGB") for page in pdf]

    return built


def area(picture, color):
    return {value: count for count, value in picture.getcolors(1 << 20)}.get(color, 0)


def test_the_cover_lists_paper_tools_time_and_pages_to_skip(build):
    (cover, *_), _ = build(GAME + PAWNS)
    for words in (
        "2 sheets of thick paper, 160 to 250 g/m",
        "Scissors, or a craft knife and a ruler About 10 minutes",
        "2 The rules, if you read them",
        "5–6 The backs, if nothing shows",
        "not in this kit: Pawns To get them, build the kit with --with pawns",
    ):
        assert words in cover


def test_backs_that_differ_cannot_be_skipped(build):
    (cover, *_), _ = build(
        GAME.replace("fill: blue", "fill: \"{{ 'blue' if id == 'a' else 'tan' }}\"")
    )
    assert "The backs, if" not in cover


def test_a_standee_brings_glue_and_a_figure_and_its_page_is_optional(build):
    (cover, *_), (picture, *_) = build(GAME + PAWNS, with_="pawns")
    assert "a glue stick" in cover
    assert "3 Optional: Pawns" in cover
    assert area(picture.crop((0, 190, 210, 297)), (255, 0, 255)) > 100


def test_depth_sets_a_standees_base(build):
    _, (page,) = build(GAME + PAWNS, "pawns.pdf", with_="pawns", marks="none")
    left, top, right, bottom = page.convert("L").point(lambda level: 255 * (level < 250)).getbbox()
    assert sorted((right - left, bottom - top)) == pytest.approx([21, 2 * (30 + 12) + 1], abs=2.5)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("layout", ["single", "duplex", "gutterfold"])
def test_every_printed_page_after_the_cover_bears_its_number(build, paper, layout):
    texts, _ = build(GAME + BOARD, paper=paper, layout=layout)
    printed = {number: text for number, text in enumerate(texts, 1) if text and number > 1}
    assert len(printed) >= 7
    assert [n for n, text in printed.items() if f"Kit page {n}" not in text] == []


@pytest.mark.parametrize(
    ("options", "page", "words"),
    [
        ({}, 6, "Back of page 4 · Flip on the long edge, and feed the same end first."),
        (
            {"flip": "short", "paper": "letter"},
            5,
            "page 3 · Flip on the short edge, and feed the other",
        ),
        ({"layout": "duplex"}, 6, "Back of page 5 · Flip on the long edge."),
        ({"file": "cards.pdf"}, 4, "Back of: Cards · 2/2 · Flip on the long edge, and feed"),
    ],
)
def test_a_back_says_whose_it_is_and_how_to_feed_it(build, options, page, words):
    texts, _ = build(GAME, **options)
    assert words.lower() in texts[page - 1].lower()


def test_the_cover_art_is_printed_once_in_a_kit_and_stays_in_the_rules_alone(build):
    green = (0, 255, 0)
    assert [area(page, green) > 0 for page in build(GAME)[1][:2]] == [True, False]
    assert area(build(GAME, "rules.pdf")[1][0], green) > 10_000
