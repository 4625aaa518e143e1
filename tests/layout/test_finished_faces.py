"""`fit: face`: where the trim lands, and what fills the bleed."""

import io

import pytest
from PIL import Image, ImageDraw
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

RED, BLACK, WHITE = "#ff0000", "#000000", "#ffffff"


def face(bleed, size=(60, 80), radius=0):
    """White within a black border of 3 mm, with a red bleed."""
    width, height = (side * 10 for side in size)
    edge = round(bleed * 10)
    image = Image.new("RGBA", (width + 2 * edge, height + 2 * edge), RED if bleed else (0, 0, 0, 0))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((edge, edge, edge + width - 1, edge + height - 1), radius * 10, BLACK)
    pen.rectangle((edge + 30, edge + 30, edge + width - 31, edge + height - 31), WHITE)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def page(cut=0, **boxes):
    """The same face with 3 mm of bleed, in a margin of 7 mm less `cut`."""
    file = io.BytesIO()
    canvas = Canvas(file, ((80 - 2 * cut) * mm, (100 - 2 * cut) * mm), **boxes)
    canvas.translate(-cut * mm, -cut * mm)
    for inset, color in ((7, RED), (10, BLACK), (13, WHITE)):
        canvas.setFillColor(color)
        canvas.rect(inset * mm, inset * mm, (80 - 2 * inset) * mm, (100 - 2 * inset) * mm, 0, 1)
    canvas.save()
    return file.getvalue()


def inset(by):
    return by * mm, by * mm, (80 - by) * mm, (100 - by) * mm


SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">
<rect width="60" height="80"/><rect x="3" y="3" width="54" height="74" fill="#fff"/></svg>"""


def all_round(printed, depth):
    """Returns the colours at this depth inside the trim, at each side and corner."""
    xs, ys = (depth, 30, 60 - depth), (depth, 40, 80 - depth)
    return {printed.color(x, y) for x in xs for y in ys if (x, y) != (30, 40)}


@pytest.mark.parametrize(
    ("name", "data", "src_bleed", "bleed", "outside"),
    [
        ("f.png", lambda: face(3), 3, 3, RED),
        ("f.png", lambda: face(5), 5, 2, RED),
        ("f.png", lambda: face(1), 1, 4, RED),
        ("f.png", lambda: face(0), 0, 3, BLACK),
        ("f.png", lambda: face(0, radius=3), 0, 3, BLACK),
        ("f.svg", lambda: SVG, 0, 3, BLACK),
        ("f.pdf", lambda: page(trimBox=inset(10), bleedBox=inset(7)), 0, 3, RED),
        ("f.pdf", lambda: page(7), 3, 3, RED),
        ("f.pdf", lambda: page(trimBox=inset(10)), 0, 3, BLACK),
    ],
)
def test_a_border_of_3_mm_is_3_mm(draw, name, data, src_bleed, bleed, outside):
    front = f"- {{type: image, src: {name}, fit: face, src_bleed: {src_bleed}}}"
    printed = draw(front, files={name: data()}, bleed=bleed)
    picture = printed.picture()
    printed.picture = lambda page=0: picture
    assert printed.codes == []
    assert all_round(printed, 0.4) == all_round(printed, 2.4) == {BLACK}
    assert all_round(printed, 3.4) == all_round(printed, -bleed - 0.5) == {WHITE}
    assert all_round(printed, -0.5) == all_round(printed, 0.5 - bleed) == {outside}


@pytest.mark.parametrize(
    ("data", "src_bleed", "hint"),
    [
        (lambda: face(3), 0, "`src_bleed: 3`"),
        (lambda: face(0), 3, "`src_bleed: 0`"),
        (lambda: face(0, (80, 60)), 0, "swap the sides"),
        (lambda: face(0, (60, 120)), 0, "`size: 60 x 120`"),
    ],
)
def test_a_wrong_shape_is_reported_at_its_cell(draw, data, src_bleed, hint):
    front = f'- {{type: image, src: "{{{{ art }}}}", fit: face, src_bleed: {src_bleed}}}'
    (finding,) = draw(front, "art\nf.png\n", files={"f.png": data()}).findings
    assert (finding.code, finding.file, finding.line) == ("face-shape", "cards.csv", 2)
    assert hint in finding.hint


def test_a_picture_that_lies_the_other_way_is_turned_whole(draw):
    printed = draw("- {type: image, src: f.png, fit: face}", files={"f.png": face(0, (80, 60))})
    assert (all_round(printed, 2.4), all_round(printed, 3.4)) == ({BLACK}, {WHITE})
