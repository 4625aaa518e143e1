"""Tests what the loop engine prints, by reading its pixels back."""

import io
from itertools import groupby

import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageStat

from kitpress.engines.loop.drawing import figures
from kitpress.engines.loop.examples import ExampleResult
from kitpress.engines.loop.state import GameState
from kitpress.export.svg import to_svg
from kitpress.findings import Findings
from kitpress.kit.document import compile
from kitpress.kit.project import Project, find_game
from kitpress.press import PrintOptions
from kitpress.scene import PT, GlyphRun

PER_MM = 6
PLAIN = "palette: {rail: black, sleeper: '#ff00ff', ballast: white}\n"
SLEEPER = (255, 0, 255)


def document_of(game, low_ink=False):
    project = Project.open(find_game(game), Findings())
    return compile(project, project.game.language, PrintOptions(ink="low" if low_ink else "full"))


def picture(drawing, per_mm=PER_MM):
    svg = to_svg(drawing.node, drawing.size.box)
    width = round(drawing.size.width * per_mm)
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, dpi=96, background="white")
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def runs(pixels, color):
    """The middle of each run of a colour, in millimetres."""
    found, at = [], 0
    for same, run in groupby(pixels, lambda pixel: pixel == color):
        length = len(list(run))
        found += [(at + length / 2) / PER_MM] if same else []
        at += length
    return found


def column(image, x):
    return [image.getpixel((x, y)) for y in range(image.height)]


def row(image, y):
    return [image.getpixel((x, y)) for x in range(image.width)]


def test_rails_cross_every_edge_at_the_same_two_points(yard):
    document = document_of(yard(more=PLAIN))
    curve, straight = (picture(document.renderer.face("tiles", index)) for index in (0, 1))
    last = curve.width - 1
    for edge in (column(curve, 0), row(curve, last), column(straight, 0), column(straight, last)):
        assert runs(edge, (0, 0, 0)) == pytest.approx([17, 33], abs=0.15)
    assert runs(row(curve, 0), (0, 0, 0)) == runs(column(curve, last), (0, 0, 0)) == []


@pytest.mark.parametrize("sleepers", [1, 4, 8])
def test_a_tile_shows_its_number_of_sleepers(yard, sleepers):
    folder = yard({"15, sleepers: 4": f"15, sleepers: {sleepers}"}, PLAIN)
    straight = picture(document_of(folder).renderer.face("tiles", 1))
    assert len(runs(row(straight, 25 * PER_MM), SLEEPER)) == sleepers


@pytest.mark.parametrize("track", ["rrsssrr", "rsrsssrsr", "rrlrsrlrr"])
def test_a_pictured_circuit_has_unbroken_rails(yard, track):
    document = document_of(yard(more=PLAIN))
    engine = document.project.engine
    state = GameState(engine.rules, 2, ())
    line = state.lines[0]
    for letter in track:
        turn = {"l": "left", "r": "right", "s": "straight"}[letter]
        line.lay(engine.rules.tiles[-1 if letter == "s" else 0], turn)
    assert line.buffer is not None
    board = picture(figures.BoardView(engine, document.renderer, 0, line, line).whole())
    heads = [laid.head for laid in line.laid] + [line.head]
    for head in heads:
        cell = engine.dimensions.cell_box(
            engine.dimensions.board, *engine.rules.grid.locate(head.cell)
        )
        ahead = (-1j, 1, 1j, -1)[head.heading]
        joint = complex(*cell.center) - ahead * cell.width / 2
        for rail in (joint + ahead * (along + 8j * hand) for along in (-1, 1) for hand in (-1, 1)):
            assert board.getpixel((int(rail.real * PER_MM), int(rail.imag * PER_MM))) == (0, 0, 0)


def test_an_example_is_pictured_from_its_position_within_a_column(yard):
    document = document_of(yard())

    def pictured(space):
        state = GameState(document.project.engine.rules, 2, ())
        state.lines[0].pawns[0] = space
        return figures.example(
            ExampleResult(state, state, []), 2, document.project.engine, document.renderer
        )

    assert pictured(1).size.width <= 85
    assert picture(pictured(1)) == picture(pictured(1)) != picture(pictured(2))


def test_the_set_up_of_a_large_grid_keeps_its_pawns_readable(yard):
    document = document_of(yard(grid=["." * 14, "." * 14, ".SxB" + "." * 10]))
    board = document.renderer.face("boards")
    line = GameState(document.project.engine.rules, 2, ()).lines[0]
    scale = figures.COLUMN / board.size.width
    view = figures.BoardView(document.project.engine, document.renderer, 0, line, line, scale)
    letters = [node for node in view.whole().node.children if isinstance(node, GlyphRun)]
    assert [round(letter.size * scale / PT) for letter in letters] == [7, 7]


def test_tiles_shrink_a_little_if_the_board_then_fits_one_sheet(yard):
    square = document_of(yard(grid=["....", "....", "....", ".SB."])).project.components
    assert (square["tiles"].size, square["boards"].size) == ((45, 45), (194, 227))
    assert document_of(yard()).project.components["boards"].size == (265, 196)


def test_jokers_and_boards_follow_the_games_tiles(yard):
    own = "components:\n  tiles: {size: 60 x 60, back: [{type: rect, fill: teal}]}\n"
    document = document_of(yard(more=own))
    assert document.project.components["boards"].size.width == 315
    assert picture(document.renderer.face("jokers", 0, "back")) == picture(
        document.renderer.face("tiles", 0, "back")
    )


@pytest.mark.parametrize("bundled", [False, True])
def test_low_ink_takes_under_half_the_ink(yard, bundled):
    def ink(low):
        document = document_of("voyage-surprise" if bundled else yard(), low_ink=low)
        faces = [("boards", 1, "front"), ("tiles", 0, "front"), ("tiles", 0, "back")]
        return [
            765 - sum(ImageStat.Stat(picture(document.renderer.face(*face), 2)).mean)
            for face in faces
        ]

    assert all(low < full / 2 for low, full in zip(ink(True), ink(False), strict=True))


@pytest.mark.parametrize(
    ("changes", "more", "present", "absent"),
    [
        ({}, "params: {jokers: 3}\n", ["45 rail tiles", "3 at most", "Five players"], []),
        ({"max: 6": "max: 3"}, "params: {jokers: 0}\n", ["Giving a tile"], ["joker", "team"]),
    ],
)
def test_the_standard_rules_follow_the_content(yard, run, tmp_path, changes, more, present, absent):
    folder = yard(changes, more)
    assert run("build", folder, "-o", tmp_path / "out", "--format", "pdf").exit_code == 0
    with pypdfium2.PdfDocument(tmp_path / "out" / folder.name / "en" / "rules.pdf") as rules:
        text = " ".join(" ".join(page.get_textpage().get_text_range() for page in rules).split())
    assert [words for words in present + absent if words in text] == present


def test_voyage_surprise_prints_each_board_on_one_sheet_of_letter(run, tmp_path):
    result = run("build", "voyage-surprise", "-o", tmp_path, "--paper", "letter", "--format", "pdf")
    assert result.exit_code == 0
    built = tmp_path / "voyage-surprise" / "fr"
    with pypdfium2.PdfDocument(built / "boards.pdf") as boards:
        assert len(boards) == 3
    assert (built / "kit.pdf").stat().st_size < 3_000_000
