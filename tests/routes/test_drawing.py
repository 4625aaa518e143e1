"""What the routes engine prints, read back from its pixels and its PDF."""

import csv

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageStat

import kitpress
from kitpress.content import Folder, read_yaml
from kitpress.engines.routes.drawing.scoring import stops
from kitpress.export import Encoder
from kitpress.findings import Findings
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.layout import draw_layout
from kitpress.press import PrintOptions
from kitpress.scene import Box, Size

GAME = """\
format: 1
title: Vale
engine: routes
players: {min: 2, max: 2}
params: {trains: 8, tickets_dealt: 1, tickets_kept_at_start: 1}
places: places.csv
routes: routes.csv
tickets: [{from: Ash, to: Cove}, {from: Bay, to: Dell}]
rules: [{title: Play, body: [Play.]}]
accept: [uneven-colors, uneven-roles]
"""
BOARD = "board: {size: 220 x 200, score_track: 40}\n"
PLACES = "name,x,y,label,accept\nAsh,50,45\nBay,160,45\nCove,160,130\nDell,50,130\n"
ROUTES = """\
from,to,length,color,kind,locomotives,bend,via,accept
Ash,Bay,3,red
Ash,Bay,3,green
Bay,Cove,2,"blue,yellow",family
Cove,Dell,3,grey,,1
Dell,Ash,2,black,tunnel
"""
STRAIGHT = ROUTES.replace("grey,,1", "grey,,1,0")


@pytest.fixture
def vale(game):
    def write(more=BOARD, places=PLACES, routes=ROUTES, **files):
        return game(GAME + more, {"places.csv": places, "routes.csv": routes, **files})

    return write


def document_of(game, low_ink=False):
    project = Project.open(Folder(game), Findings())
    return compile(project, project.game.language, PrintOptions(ink="low" if low_ink else "full"))


def picture(drawing, scale=3):
    pixels = tuple(round(side * scale) for side in drawing.size)
    return Encoder().rasterise(drawing.node, drawing.size.box, pixels).convert("RGB")


def pixel(image, rect, along):
    return image.getpixel(tuple(round(3 * length) for length in rect.matrix.apply((along, 0))))


def found(folder, code=None):
    findings = kitpress.check(folder).findings
    return [f for f in findings if f.code == code or (code is None and f.severity == "error")]


def test_spaces_print_in_their_colour_with_a_symbol(vale):
    document = document_of(vale(BOARD + 'palette: {green: "#008040"}'))
    board, (red, green, *_) = (
        picture(document.renderer.face("board")),
        document.project.engine.geometry.spaces,
    )
    assert {pixel(board, space, 8) for space in red} == {(0xD8, 0x38, 0x2F)}
    assert {pixel(board, space, 8) for space in green} == {(0, 0x80, 0x40)}
    assert {pixel(board, space, 0) for space in red} == {(255, 255, 255)}
    assert not list(document.project.findings)


def test_every_kind_of_space_differs_in_grey(vale):
    document = document_of(vale())
    kinds = ("plain", "family", "tunnel", "ferry", "locomotive")
    cases = [f"kind: {kind}" for kind in kinds] + [f"color: {c}" for c in ("red", "green", "blue")]
    shapes = set()
    for case in cases:
        layout = read_yaml(f"[{{type: space, {case}}}]", "test.yaml", document.project.findings)
        grey = picture(draw_layout(document.context, layout, Size(26, 9))).convert("L")
        background = grey.getpixel((9, 13))
        shapes.add(
            grey.point(lambda v, background=background: 255 * (abs(v - background) > 40)).tobytes()
        )
    assert len(shapes) == len(cases)


@pytest.mark.parametrize("component", ["board", "tickets", "aid", "wagons"])
def test_low_ink_uses_under_half(vale, component):
    folder = vale()
    low, full = (
        255
        - ImageStat.Stat(
            picture(document_of(folder, low).renderer.face(component), 2).convert("L")
        ).mean[0]
        for low in (True, False)
    )
    assert 0 < low < full / 2


def test_the_pdfs_hold_names_points_and_the_whole_score_track(vale, tmp_path):
    folder = vale(BOARD + "neutral: {name: Rouky, icon: paw}")
    kitpress.build(folder, tmp_path / "out", format=["pdf"], paper="a3")

    def words(name):
        document = pypdfium2.PdfDocument(next((tmp_path / "out").rglob(name)))
        text = " ".join(page.get_textpage().get_text_range() for page in document)
        document.close()
        return set(text.split())

    assert {"Ash", "Bay", "Cove", "Dell", *map(str, range(1, 41))} <= words("board.pdf")
    assert {"Ash", "Cove", "5", "Rouky", "Vale"} <= words("tickets.pdf")


def test_a_miniature_pins_just_the_places_named(vale):
    document = document_of(vale())
    layout = "[{type: minimap, from: Ash, to: cove, color: magenta}]"
    # The playing area is 190 x 170, from 15, 15: this is it at half size.
    drawing = draw_layout(
        document.context, read_yaml(layout, "test.yaml", document.project.findings), Size(95, 85)
    )
    image, places = picture(drawing, 2), document.project.engine.geometry.layout.places
    pinned = [
        p for p, (x, y) in places.items() if image.getpixel((x - 15, y - 15)) == (255, 0, 255)
    ]
    assert pinned == ["ash", "cove"]


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 300), st.floats(100, 900), st.floats(100, 900))
def test_the_score_track_has_each_number_once_on_its_ring(count, width, height):
    points = stops(Box(0, 0, width, height), count)
    assert len(set(points)) == count
    for x, y in points:
        assert min(x, y, width - x, height - y) == pytest.approx(7.5)


@pytest.mark.parametrize("name", ["setup", "single", "double", "family", "tunnel", "ferry"])
def test_figures_fill_a_column(vale, name):
    document = document_of(vale())
    figure = document.project.engine.figure(name, document.renderer)
    assert figure.size.width == 85
    assert ImageStat.Stat(picture(figure).convert("L")).stddev[0] > 15
    assert document.project.engine.figure("triple", document.renderer) is None


def test_an_example_shows_the_trains_of_each_player(vale):
    document = document_of(vale(BOARD + 'palette: {player1: "#ff00ff", player2: "#00ffff"}'))
    script = """
    position: {players: [{hand: [red, red, locomotive]}, {paths: [{from: Cove, to: Dell}]}]}
    moves: [{claim: {from: Ash, to: Bay}, pay: [red, red, locomotive]}]
    """
    drawing = document.project.engine.example(
        read_yaml(script, "rules.yaml", document.project.findings), document.renderer
    )
    counts = {color: count for count, color in picture(drawing, 5).getcolors(1 << 24)}
    assert min(counts[255, 0, 255], counts[0, 255, 255]) > 300


@pytest.mark.parametrize(
    ("places", "routes", "where", "words"),
    [
        (PLACES, ROUTES + "Ash,Cove,1,red\n", ("routes.csv", 7), "too far apart"),
        (
            PLACES,
            ROUTES + "Ash,Cove,4,red,,,0\nBay,Dell,4,red,,,0\n" * 2,
            ("routes.csv", 8),
            "Bay – Dell",
        ),
        (PLACES, ROUTES.replace("3,red", "3,red,,,40"), ("routes.csv", 2), "score track"),
        (PLACES + "Eyot,105,130\n", STRAIGHT, ("routes.csv", 5), 'overlaps "Eyot"'),
        (PLACES + "Eyot,10,90\n", ROUTES, ("places.csv", 6), "score track"),
        (PLACES.replace("50,45", "50,45,right"), ROUTES, ("places.csv", 2), 'the label "Ash"'),
    ],
)
def test_an_overlap_is_reported_at_its_row(vale, places, routes, where, words):
    warnings = found(vale(places=places, routes=routes), "overlap")
    assert where in [(f.file, f.line) for f in warnings if words in f.message]


@pytest.mark.parametrize(("pixels", "lines"), [(190, [11]), (210, [])])
def test_a_picture_on_the_board_needs_100_dpi(vale, pixels, lines):
    picture = "{type: image, src: art.png, box: [20, 20, 2in, 2in]}"
    folder = vale(f"board: {{size: 220 x 200, background: [{picture}]}}")
    Image.new("RGB", (pixels, pixels), "teal").save(folder / "art.png")
    assert [warning.line for warning in found(folder, "low-resolution")] == lines


def test_either_row_of_an_overlap_may_accept_it(vale):
    assert not found(vale(places=PLACES + "Eyot,105,130,,overlap\n", routes=STRAIGHT), "overlap")


def test_fractions_taken_for_millimetres_give_one_warning(vale):
    places = "name,x,y\nAsh,0.1,0.1\nBay,0.9,0.1\nCove,0.9,0.9\nDell,0.1,0.9\n"
    (warning,) = found(vale(places=places, routes=ROUTES + "Ash,Cove,4,red\n"), "overlap")
    assert "too small" in warning.message


@pytest.mark.parametrize(
    ("more", "places", "routes", "file", "line"),
    [
        (BOARD, PLACES.replace("50,45", "50,"), ROUTES, "places.csv", 2),
        ("", PLACES.replace("160,45", "70%,45"), ROUTES, "places.csv", 3),
        (BOARD, PLACES.replace("160,45", "160000,45"), ROUTES, "places.csv", 3),
        (BOARD, PLACES, ROUTES.replace("3,red", "3,red,,,,100"), "routes.csv", 2),
        (BOARD, PLACES, ROUTES.replace("3,red", "3,red,,,,up 4"), "routes.csv", 2),
        ("board: {bounds: [1, 50, 2, 40]}", PLACES, ROUTES, "game.yaml", 11),
        ("board: {symbols: {red: hart}}", PLACES, ROUTES, "game.yaml", 11),
        ("board: {symbols: {rouge: heart}}", PLACES, ROUTES, "game.yaml", 11),
        ("neutral: {icon: catt}", PLACES, ROUTES, "game.yaml", 11),
        ("neutral: {icon: cat.png}", PLACES, ROUTES, "game.yaml", 11),
        ("neutral: {color: tabby}", PLACES, ROUTES, "game.yaml", 11),
    ],
)
def test_a_bad_value_is_one_error_at_its_line(vale, more, places, routes, file, line):
    errors = found(vale(more, places, routes))
    assert [(f.file, f.line) for f in errors] == [(file, line)], [f.message for f in errors]


@pytest.mark.parametrize("board", ["size: 12 x 12, score_track: 100", "legend: [40, 40]"])
def test_an_absurd_board_is_a_warning(vale, board):
    folder = vale(f"board: {{{board}}}")
    assert found(folder, "overlap")
    assert not found(folder)


@pytest.mark.parametrize(
    ("symbols", "pairs"),
    [
        ("", []),
        ("red: none, green: none", ["red and green"]),
        ("green: heart", ["red and green"]),
        ("black: none, orange: none", []),
    ],
)
def test_colours_without_symbols_must_differ_for_everyone(vale, symbols, pairs):
    warnings = found(vale(f"board: {{symbols: {{{symbols}}}}}"), "color-blind")
    assert [warning.message.partition(" look")[0] for warning in warnings] == pairs
    assert all((warning.file, warning.line) == ("game.yaml", 11) for warning in warnings)


def test_latitude_and_longitude_fall_on_the_bounds(vale):
    places = "name,lat,lon\nAsh,60,175\nBay,60,-175\nCove,0,-170\nDell,0,170\n"
    folder = vale("board: {size: 200 x 300, bounds: [170, 0, -170, 60]}", places)
    points = document_of(folder).project.engine.geometry.layout.places
    assert [tuple(map(round, points[id_])) for id_ in points] == [
        (50, 0), (150, 0), (200, 300), (0, 300),
    ]  # fmt: skip


@pytest.mark.parametrize("bounds", ["170, 0, -170, 60", "170, 0, 190, 60", "-190, 0, -170, 60"])
def test_a_place_just_outside_the_bounds_lies_just_off_the_board(vale, bounds):
    places = "name,lat,lon\nAsh,60,169\nBay,60,-175\nCove,0,-169\nDell,0,175\n"
    folder = vale(f"board: {{size: 200 x 300, bounds: [{bounds}]}}", places)
    points = document_of(folder).project.engine.geometry.layout.places
    assert [round(x) for x, _ in points.values()] == [-10, 150, 210, 50]


def test_rough_positions_keep_west_on_the_left_across_the_date_line(vale):
    places = "name,lat,lon\nAsh,5,175\nBay,5,-175\nCove,-3,-175\nDell,-3,175\n"
    ash, bay, cove, dell = document_of(
        vale("", places)
    ).project.engine.geometry.layout.places.values()
    assert max(ash[0], dell[0]) < min(bay[0], cove[0])


def test_saved_positions_give_the_same_board_and_are_never_overwritten(vale, run):
    folder = vale("", places="name,label\nAsh\nBay\nCove\nDell\nÉtang,top\n")
    before = document_of(folder).project.engine.geometry
    assert run("place", folder).exit_code == 2
    result = run("place", folder, "-o", folder / "saved.csv")
    assert result.exit_code == 0
    with (folder / "saved.csv").open(encoding="utf-8-sig", newline="") as stream:
        assert [(r["name"], r["label"]) for r in csv.DictReader(stream)][-1] == ("Étang", "top")
    advice = result.output[result.output.index("places: ") :]
    text = GAME.replace("places: places.csv\n", advice)
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    after = document_of(folder).project.engine.geometry
    assert (after.size, after.spaces) == (before.size, before.spaces)
