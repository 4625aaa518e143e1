"""An image's `hue_rotate`. The expected colours are Chromium's, for the same CSS filter."""

import io

import pytest
from PIL import Image

import kitpress

GAME = """
format: 1
title: Hues
components:
  cards:
    size: 20 x 20
    front: [{{type: image, src: {file}, fit: stretch, hue_rotate: {degrees}}}]
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
<rect width="1" height="1" fill="#c86432"/></svg>"""


@pytest.mark.parametrize("file", ["a.png", "a.svg"])
@pytest.mark.parametrize(("degrees", "color"), [(120, (18, 151, 80)), (-40, (224, 86, 119))])
def test_hues_turn_as_in_css(game, tmp_path, file, degrees, color):
    picture, data = Image.new("RGBA", (240, 240)), io.BytesIO()
    picture.paste("#c86432", (0, 0, 120, 240))
    picture.save(data, "PNG")
    folder = game(GAME.format(file=file, degrees=degrees), {"a.png": data.getvalue(), "a.svg": SVG})
    [made] = kitpress.build(folder, tmp_path / "out", format="png", dpi=127).files
    with Image.open(made) as card:
        assert card.getpixel((25, 50))[:3] == pytest.approx(color, abs=2)
        assert card.getpixel((75, 50))[:3] == (255, 255, 255)
