"""Tests boards that are larger than the paper."""

import itertools
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter, ImageStat

from kitpress.press.seams import divide
from kitpress.scene import Box, Size
from press.paper import build, picture, sizes, texts, triangles, yaml

PER_MM = 2


def board(size, extra=""):
    """No two parts look alike, and a triangle under it all shows where the board lies."""
    discs = ", ".join(
        f"{{type: ellipse, box: [{x}%, {y}%, 14%, 12%], fill: '#{x * 2:02x}{y * 2:02x}c0'}}"
        for x, y in itertools.product(range(0, 100, 11), range(0, 100, 13))
    )
    return (
        f"{{size: {size}, board: true, shape: rectangle, front: ["
        "{type: polygon, points: [[0, 0], [100%, 0], [0, 100%]], fill: black}, "
        f"{{type: rect, fill: gold, bleed: true}}, {discs}, {extra}]}}"
    )


def in_place(sheet, corners, size):
    """Returns a sheet's picture, turned and moved to where it belongs on the board."""
    (x, y), right, below = corners
    (a, d), (b, e) = (
        ((p[0] - x) / n, (p[1] - y) / n) for p, n in zip((right, below), size, strict=True)
    )
    matrix = (a, b, x * PER_MM, d, e, y * PER_MM)
    pixels = tuple(side * PER_MM for side in size)
    return sheet.transform(pixels, Image.Transform.AFFINE, matrix, fillcolor="white")


@pytest.mark.parametrize(
    ("size", "paper", "count"),
    [
        ((570, 518), "a4", 6),
        ((570, 518), "letter", 6),
        ((500, 400), "a4", 6),
        ((560, 190), "a4", 2),
    ],
)
def test_joined_sheets_are_the_whole_board(game, size, paper, count):
    built = build(game(yaml(map=board("{} x {}".format(*size)))), paper=paper, marks="none")
    pages = triangles(built / "kit.pdf")
    assert len(pages) == count
    assert sizes(built / "map-full.pdf") == [size]
    joined = Image.new("RGB", tuple(side * PER_MM for side in size), "white")
    for number, ((_, _, corners),) in enumerate(pages):
        assert (math.dist(*corners[:2]), math.dist(*corners[::2])) == pytest.approx(size, abs=0.1)
        sheet = picture(built / "kit.pdf", number, PER_MM)
        # What a printer cannot reach must not be needed.
        reach = Image.new("RGB", sheet.size, "white")
        inside = (6 * PER_MM, 6 * PER_MM, sheet.width - 6 * PER_MM, sheet.height - 6 * PER_MM)
        reach.paste(sheet.crop(inside), inside[:2])
        joined = ImageChops.darker(joined, in_place(reach, corners, size))
    whole = picture(built / "map-full.pdf", 0, PER_MM).crop((0, 0, *joined.size))
    wrong = ImageChops.difference(joined, whole).convert("L").point(lambda v: v > 30 and 255)
    assert ImageStat.Stat(wrong).mean[0] < 0.02 * 255
    assert wrong.filter(ImageFilter.MinFilter(3)).getbbox() is None


def test_sheets_say_where_they_go(game):
    pages = texts(build(game(yaml(map=board("570 x 518")))) / "kit.pdf")
    assert all(f"Map · {number}/6" in page for number, page in enumerate(pages, 1))
    flaps = [[n for n in range(1, 7) if f"Glue under {n}" in page] for page in pages]
    assert flaps == [[2, 4], [3, 5], [6], [5], [6], []]


def test_a_seam_steps_round_a_name(game):
    name = "{type: text, box: [184, 100, 40, 8], text: Old Square, size: 14}"
    path = build(game(yaml(map=board("570 x 518", name))), marks="none") / "kit.pdf"
    left = triangles(path)[1][0].corners[0][0]
    assert left + 184 > 6.35, "the whole name is on the second sheet"


def test_a_board_that_fits_is_not_tiled(game):
    built = build(game(yaml(map=board("262 x 190"))), paper="letter")
    assert [file.name for file in built.glob("*.pdf")] == ["kit.pdf"]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    size=st.builds(Size, st.floats(100, 1200), st.floats(290, 900)),
    spots=st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), max_size=12),
)
def test_tiles_cover_a_board_once_and_fit_the_paper(size, spots):
    room = Size(197.3, 284.3)
    labels = [Box(u * size.width, v * size.height, 25, 5) for u, v in spots]
    division = divide(size, room, labels)
    tiles, lying = division.tiles, Size(*room[::-1]) if division.turned else room
    assert len(tiles) == len(divide(size, room, []).tiles)
    assert all(lying.box.contains(tile.size.box, 0.02) and min(tile.size) > 10 for tile in tiles)
    assert all(size.box.contains(tile) for tile in tiles)
    assert sum(math.prod(tile.size) for tile in tiles) == pytest.approx(math.prod(size))
    assert not any(a.grown(-0.01).overlaps(b) for a, b in itertools.combinations(tiles, 2))


def test_each_row_finds_its_own_way_between_names():
    labels = [Box(170, 50, 22, 5), Box(186, 400, 25, 5), Box(50, 255, 30, 8)]
    tiles = divide(Size(570, 518), Size(197.3, 284.3), labels).tiles
    assert all(any(tile.contains(label) for tile in tiles) for label in labels)
