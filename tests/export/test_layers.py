"""A heavy drawing that faces share is rendered once, and looks as it does when drawn as vectors."""

import random

import pytest
from PIL import ImageChops, ImageStat

from kitpress.export import Encoder
from kitpress.export.pdf import layers
from kitpress.scene import Box, Color, Group, Matrix, Shape, Shared, Stroke, paths

CARD, PIXELS = Box(0, 0, 60, 80), (180, 240)


def square(x, y, side, color):
    return Shape(paths.rectangle(Box(x, y, side, side)), color, Stroke(Color(0, 0, 0), 0.2))


def scattered(count):
    chance = random.Random(1)
    colors = (
        Color(*(chance.random() for _ in "rgb"), chance.choice((1, 0.5))) for _ in range(count)
    )
    return Shared(
        Group(tuple(square(chance.uniform(0, 40), chance.uniform(0, 40), 3.17, c) for c in colors))
    )


ART = scattered(150)
PLACES = {
    "moved": Group((ART,), Matrix.move(7.3, 11.9)),
    "turned": Group((Group((ART,), Matrix.turn(30)),), Matrix.move(25, 3)),
    "mirrored": Group((ART,), Matrix(-1.2, 0, 0, 0.7, 55, 20)),
    "off the edge": Group((ART,), Matrix.move(-20, 60)),
    "clipped": Group((ART,), clip=paths.rectangle(Box(5, 5, 20, 30))),
    "faint": Group((ART,), opacity=0.4),
    "after a transform": Group((Group((square(0, 0, 5, None),), Matrix.scale(3)), ART)),
}


@pytest.fixture
def rendered(monkeypatch):
    """Lowers the weight of a heavy form to suit `ART`, and lists the layers that are rendered."""
    calls, render = [], layers.render_page
    monkeypatch.setattr(layers, "_MIN_WEIGHT", 5_000)
    monkeypatch.setattr(layers, "render_page", lambda *a, **k: calls.append(a) or render(*a, **k))
    return calls


@pytest.mark.parametrize("transparent", [False, True])
@pytest.mark.parametrize("place", PLACES)
def test_a_layer_looks_like_its_vectors(rendered, monkeypatch, place, transparent):
    face = Group(
        (square(10, 10, 30, Color(1, 1, 0)), PLACES[place], square(20, 20, 9, Color(1, 0, 0)))
    )
    layered = Encoder().rasterise(face, CARD, PIXELS, transparent=transparent)
    assert len(rendered) == 1
    monkeypatch.setattr(layers, "_MIN_WEIGHT", 10**9)
    direct = Encoder().rasterise(face, CARD, PIXELS, transparent=transparent)
    pair = (image.convert("RGBa" if transparent else "RGB") for image in (layered, direct))
    for band in ImageChops.difference(*pair).split():
        assert band.getextrema()[1] <= 24
        assert ImageStat.Stat(band).mean[0] < 0.5


def test_faces_share_a_layer_and_do_not_depend_on_each_other(rendered):
    faces = [Group((square(0, 0, 50, Color(red, 0, 0)), PLACES["moved"])) for red in (0, 0.5, 1)]
    encoder = Encoder()
    together = [encoder.rasterise(face, CARD, PIXELS).tobytes() for face in faces]
    assert len(rendered) == 1
    assert len(set(together)) == 3
    assert together == [Encoder().rasterise(face, CARD, PIXELS).tobytes() for face in faces]


def test_light_forms_and_large_pictures_stay_vectors(rendered):
    Encoder().rasterise(scattered(10), CARD, PIXELS)
    Encoder().rasterise(ART, CARD, (900, 1200))
    assert rendered == []


def test_glyph_numbers_are_not_read_as_operators(rendered):
    encoder = Encoder()
    text = encoder.encode(Group(()))._replace(operators=b"BT[(\0Q\0Q)]TJ ET\n")
    plain = encoder.rasterise(PLACES["moved"], CARD, PIXELS)
    assert encoder.rasterise(Group((text, PLACES["moved"])), CARD, PIXELS) == plain
