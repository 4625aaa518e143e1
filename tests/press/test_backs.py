"""Tests that every back is behind its front, and the right way up."""

import itertools
import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from press.paper import build, component, picture, sizes, texts, triangles, yaml

PAPERS = ["a4", "letter", "a4-letter", "a3", "a4 landscape", "letter landscape", "250 x 250"]
SEEDED = settings(
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def through(point, page, flip):
    """Returns a point on the back of a sheet, as it is seen from the front."""
    (x, y), (width, height) = point, page
    return (width - x, y) if (flip == "long") == (height >= width) else (x, height - y)


def lies_on(front, back, carry):
    return all(math.dist(a, carry(b)) < 0.1 for a, b in zip(front, back, strict=True))


def fronts_and_backs(pages, layout):
    """Pairs each page of fronts with the page that is printed on its back."""
    if layout == "duplex":
        return zip(pages[::2], pages[1::2], strict=True)
    first_back = next(n for n, page in enumerate(pages) if page and page[0].is_back)
    backs = pages[first_back:]
    return zip(pages[first_back - len(backs) : first_back], backs, strict=True)


def assert_registered(path, layout, flip, rows, skip=0):
    page, found = sizes(path)[0], []
    for fronts, backs in fronts_and_backs(triangles(path)[skip:], layout):
        assert [(t.row, False) for t in backs] == [(t.row, t.is_back) for t in fronts]
        for front, back in zip(fronts, backs, strict=True):
            assert back.is_back
            assert lies_on(front.corners, back.corners, lambda p: through(p, page, flip))
            found.append(front.row)
    assert sorted(set(found)) == list(rows)


@SEEDED
@given(
    size=st.tuples(st.integers(12, 180), st.integers(12, 180)),
    count=st.integers(1, 25),
    shape=st.sampled_from(["card", "circle", "hex"]),
    paper=st.sampled_from(PAPERS),
    flip=st.sampled_from(["long", "short"]),
    layout=st.sampled_from(["duplex", "single"]),
    gap=st.sampled_from([None, 2, 6]),
)
def test_any_deck_on_any_paper(game, size, count, shape, paper, flip, layout, gap):
    folder = game(yaml(deck=component("{} x {}".format(*size), count, more=f"shape: {shape}")))
    path = build(folder, paper=paper, flip=flip, layout=layout, gap=gap) / "kit.pdf"
    assert_registered(path, layout, flip, range(1, count + 1))
    width, height = sizes(path)[0]
    for corner, right, below in (t.corners for page in triangles(path) for t in page):
        assert (math.dist(corner, right), math.dist(corner, below)) == pytest.approx(size, abs=0.1)
        for x, y in (corner, right, below):
            assert 6.3 < x < width - 6.3
            assert 6.3 < y < height - 6.3


@pytest.mark.parametrize(("layout", "flip"), [("duplex", "short"), ("single", "long")])
def test_shared_sheets_and_tiled_boards(game, layout, flip):
    folder = game(
        yaml(
            board=component("400 x 250", 1),
            deck=component("poker", 11, start=2),
            sideways=component("poker landscape", 2, start=13),
            tarot=component("tarot", 6, start=15),
            coins=component("20", 5, start=21, more="shape: circle"),
        )
    )
    path = build(folder, layout=layout, flip=flip) / "kit.pdf"
    assert_registered(path, layout, flip, range(1, 26), skip=2 if layout == "duplex" else 1)


@SEEDED
@given(
    size=st.tuples(st.integers(15, 130), st.integers(15, 130)),
    count=st.integers(1, 9),
    paper=st.sampled_from(PAPERS[:6]),
)
def test_a_gutterfold_brings_backs_onto_fronts(game, size, count, paper):
    folder = game(yaml(deck=component("{} x {}".format(*size), count)))
    path = build(folder, paper=paper, layout="gutterfold", back_offset="3,3") / "kit.pdf"
    width, height = sizes(path)[0]
    folds = (lambda p: (width - p[0], p[1]), lambda p: (p[0], height - p[1]))
    pages = triangles(path)
    assert sum(map(len, pages)) == 2 * count
    for page in pages:
        pairs = list(zip(page[: len(page) // 2], page[len(page) // 2 :], strict=True))
        assert all(front.row == back.row and back.is_back for front, back in pairs)
        assert any(all(lies_on(f.corners, b.corners, fold) for f, b in pairs) for fold in folds)


def test_a_piece_too_large_to_fold_keeps_its_back(game, run):
    folder = game(yaml(mat=component("180 x 250", 1)))
    result = run("build", folder, "-o", folder / "out", "--layout", "gutterfold")
    assert "too large to fold" in result.output
    assert_registered(folder / "out" / folder.name / "en/kit.pdf", "single", "long", [1])


def test_only_the_third_card_has_a_back(game):
    folder = game(yaml(deck=component("poker", 5, backs=lambda number: number == 3)))
    fronts, (back,) = triangles(build(folder, layout="duplex") / "kit.pdf")
    assert lies_on(fronts[2].corners, back.corners, lambda p: through(p, (210, 297), "long"))


@pytest.mark.parametrize(("layout", "counts"), [("duplex", [9, 0, 1, 1]), ("single", [9, 1, 0, 1])])
def test_a_sheet_without_backs_keeps_the_others_in_step(game, layout, counts):
    folder = game(yaml(deck=component("poker", 10, backs=lambda number: number == 10)))
    assert list(map(len, triangles(build(folder, layout=layout) / "kit.pdf"))) == counts


@pytest.mark.parametrize(("backs", "options"), [(False, {}), (True, {"backs": False})])
def test_duplex_without_backs_has_no_blank_pages(game, backs, options):
    folder = game(yaml(deck=component("poker", 10, backs=lambda number: backs)))
    path = build(folder, layout="duplex", **options) / "kit.pdf"
    assert list(map(len, triangles(path))) == [9, 1]


def test_the_offset_moves_only_the_backs(game):
    folder = game(yaml(deck=component("poker", 4)))
    fronts, backs = triangles(build(folder, layout="duplex") / "kit.pdf")
    same, moved = triangles(build(folder, layout="duplex", back_offset="3,-1") / "kit.pdf")
    assert same == fronts
    for before, after in zip(backs, moved, strict=True):
        assert lies_on(after.corners, before.corners, lambda p: (p[0] + 3, p[1] - 1))


def test_the_calibration_sheet_speaks_the_shipped_languages(run, tmp_path):
    path = tmp_path / "sheet.pdf"
    assert run("calibrate", "-o", path, "--lang", "de").exit_code == 0
    front, back = texts(path)
    assert "gegen das Licht" in front
    assert "Rückseite" in back
    refused = run("calibrate", "-o", path, "--lang", "pl")
    assert refused.exit_code == 2
    assert "ar, de, en, es, fr, ja" in " ".join(refused.output.split())


@pytest.mark.parametrize(("across", "down"), [(-2, 1.5), (3.5, -4)])
def test_the_calibration_sheet_reads_the_offset_that_corrects_a_printer(
    run, tmp_path, across, down
):
    """A printer's error is simulated with an offset of the opposite sign."""
    import pypdfium2

    path = tmp_path / "sheet.pdf"
    assert run("calibrate", "-o", path, f"--back-offset={-across},{-down}").exit_code == 0
    front, back = (picture(path, page, per_mm=10).convert("L") for page in (0, 1))
    assert front.getpixel((1050, 700)) < 100
    assert front.getpixel((400, 1485)) < 100

    def on_the_line(line):
        """Returns the middle of the longest dark run, which is a bar and not a numeral."""
        runs = itertools.groupby(enumerate(line.tobytes()), lambda pixel: pixel[1] < 100)
        longest = max((list(run) for dark, run in runs if dark), key=len)
        return longest[len(longest) // 2][0] / 10

    y = on_the_line(back.crop((1050, 0, 1051, 1440)))
    x = on_the_line(back.crop((0, 1485, 2100, 1486)))
    with pypdfium2.PdfDocument(path) as pdf:
        words = pdf[1].get_textpage()

        def number(left, top, right, bottom):
            box = (side * 72 / 25.4 for side in (left, 297 - bottom, right, 297 - top))
            return float(words.get_text_bounded(*box).replace("−", "-"))

        assert number(106, y - 0.5, 118, y + 1.2) == across
        assert number(x - 3, 150.5, x + 3, 152) == down
    assert "--flip short" in texts(path)[1]
