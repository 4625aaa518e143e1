"""Tests packing, bleed and cut marks."""

import pytest
from PIL import ImageChops

from press.paper import build, component, picture, sizes, texts, triangles, yaml

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)


def fronts(size, count, more=""):
    return component(size, count, backs=lambda number: False, more=more)


def painted(size, count, shape="card"):
    """Makes pieces that are red and blue in turn, with more bleed than the press may use."""
    rows = ", ".join(f"{{color: {('red', 'blue')[n % 2]}}}" for n in range(count))
    face = "[{type: rect, box: [-30, -30, 200, 200], fill: '{{ color }}'}]"
    return f"{{size: {size}, shape: {shape}, rows: [{rows}], front: {face}, back: {face}}}"


def dark(image):
    """Returns the box around what is black, in mm, in a picture of 10 pixels per mm."""
    red, _, blue = image.split()
    box = ImageChops.lighter(red, blue).point(lambda value: value < 140 and 255).getbbox()
    return box and tuple(side / 10 for side in box)


@pytest.mark.parametrize("paper", ["a4", "letter", "a4-letter"])
@pytest.mark.parametrize(("cards", "sheets"), [(9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_nine_poker_cards_to_a_sheet(game, paper, cards, sheets):
    built = build(game(yaml(deck=fronts("poker", cards))), paper=paper)
    assert [file.name for file in built.glob("*.pdf")] == ["kit.pdf"]
    assert list(map(len, triangles(built / "kit.pdf"))) == sheets


@pytest.mark.parametrize(
    ("size", "more", "options", "held"),
    [
        ("poker landscape", "", {}, 9),
        ("poker", "", {"gap": 6}, 8),
        ("poker", "", {"paper": "a3"}, 18),
        ("poker", "", {"margin": 15}, 8),
        ("tarot", "", {}, 6),
        ("262 x 190", "", {"paper": "a4-letter"}, 1),
        # A square grid holds 77 of these circles, and 35 of these hexes.
        ("25", "shape: circle", {}, 84),
        ("40 x 34.64", "shape: hex", {}, 45),
    ],
)
def test_pieces_take_the_fewest_sheets(game, size, more, options, held):
    path = build(game(yaml(deck=fronts(size, held, more))), **options) / "kit.pdf"
    assert list(map(len, triangles(path))) == [held]


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("a4-letter", (210, 279.4)),
        ("Letter landscape", (279.4, 215.9)),
        ("12x18in", (304.8, 457.2)),
    ],
)
def test_papers(game, paper, size):
    assert sizes(build(game(yaml(deck=fronts("poker", 1))), paper=paper) / "kit.pdf") == [size]


def test_a_last_sheet_has_the_grid_of_a_full_one(game):
    full, last = triangles(build(game(yaml(deck=fronts("poker", 13)))) / "kit.pdf")
    assert [t.corners for t in last] == [t.corners for t in full[:4]]


def test_small_components_share_a_sheet_of_the_kit_alone(game):
    parts = {"deck": "poker", "aid": "poker landscape", "coins": "20", "tiles": "30"}
    built = build(game(yaml(**{name: fronts(size, 2) for name, size in parts.items()})))
    _, sheet = triangles(built / "kit.pdf")
    assert len(sheet) == 8
    assert all(list(map(len, triangles(built / f"{name}.pdf"))) == [2] for name in parts)


@pytest.mark.parametrize("gap", [0, 2, 6])
@pytest.mark.parametrize(
    ("size", "shape", "count"),
    [("poker", "card", 5), ("tarot", "card", 6), ("25", "circle", 80), ("30 x 34.64", "hex", 20)],
)
def test_bleed_never_enters_a_neighbour(game, size, shape, count, gap):

    options = {"gap": gap, "marks": "none"}
    places = triangles(
        build(game(yaml(a=fronts(size, count, f"shape: {shape}"))), **options) / "kit.pdf"
    )
    sheet = picture(build(game(yaml(a=painted(size, count, shape))), **options) / "kit.pdf")
    rim = {
        "card": [(0, 0), (1, 0), (1, 1), (0, 1), (0.5, 0), (1, 0.5)],
        "circle": [(0.5, 0), (1, 0.5), (0.75, 0.933), (0.25, 0.067), (0.933, 0.75), (0.067, 0.75)],
        "hex": [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0.25, 0.125)],
    }[shape]
    for row, _, (corner, right, below) in places[0]:
        for u, v in ((0.02 + 0.96 * u, 0.02 + 0.96 * v) for u, v in rim):
            x, y = (
                c + u * (r - c) + v * (b - c) for c, r, b in zip(corner, right, below, strict=True)
            )
            assert sheet.getpixel((int(x * 4), int(y * 4))) == (RED if row % 2 else BLUE)


def test_marks_begin_outside_the_bleed_and_backs_have_none(game):
    path = build(game(yaml(deck=painted("poker", 9))), bleed=3) / "kit.pdf"
    front, back = (picture(path, page, per_mm=10) for page in (0, 1))
    left, top, cut = 9.75, 15.15, 9.75 + 63.5
    assert front.getpixel((200, int((top - 2.8) * 10))) == RED
    assert front.getpixel((200, int((top - 3.2) * 10))) == WHITE
    assert dark(front.crop((0, int((top - 3.2) * 10), 2100, int((top - 0.2) * 10)))) is None
    x, start, _, end = dark(front.crop((400, 0, 1000, int((top - 3) * 10))))
    assert (x + 40, start, end) == pytest.approx((cut, top - 6.5, top - 3.5), abs=0.2)
    assert back.getpixel((int((left - 2.8) * 10), 400)) == RED
    assert dark(back)[1] > 290, "only the note in the margin is printed"


@pytest.mark.parametrize(
    ("marks", "edge", "corner", "between"),
    [
        ("none", False, False, False),
        ("edge", True, False, False),
        ("crosses", True, True, False),
        ("lines", True, True, True),
    ],
)
def test_each_style_of_marks(game, marks, edge, corner, between):
    sheet = picture(build(game(yaml(a=painted("poker", 9))), marks=marks) / "kit.pdf", per_mm=10)
    seen = [bool(dark(sheet.crop((722, y - 5, 742, y + 5)))) for y in (100, 1040, 600)]
    assert seen == [edge, corner, between]


def test_circles_are_outlined(game):
    sheet = picture(build(game(yaml(a=painted("40", 1, "circle")))) / "kit.pdf", per_mm=10)
    left, top, right, bottom = dark(sheet.crop((0, 0, 2100, 2000)))
    assert (right - left, bottom - top) == pytest.approx((40.2, 40.2), abs=0.2)


def test_copies_are_printed_but_have_one_picture(game):
    folder = game(yaml(deck=fronts("poker", 1, "count: 3")))
    built = build(folder, format="pdf,svg,png")
    assert len(triangles(built / "kit.pdf")[0]) == 3
    assert [file.name for file in built.glob("*/deck/*")] in (
        ["p1.svg", "p1.png"],
        ["p1.png", "p1.svg"],
    )
    svg = (built / "svg/deck/p1.svg").read_text(encoding="utf-8")
    assert 'width="63.5mm"' in svg
    assert "viewBox" in svg


def test_only_reprints_a_few_rows(game):
    built = build(
        game(yaml(deck=fronts("poker", 12), more_cards=fronts("poker", 1))), only="deck:p3,deck:p11"
    )
    assert [file.name for file in built.glob("*.pdf")] == ["deck.pdf"]
    assert [[t.row for t in page] for page in triangles(built / "deck.pdf")] == [[3, 11]]


def test_sheets_are_named_and_numbered(game):
    pages = texts(build(game(yaml(big_deck=fronts("poker", 10)))) / "kit.pdf")
    assert pages == ["Big deck · 1/2", "Big deck · 2/2"]
