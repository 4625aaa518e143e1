import io

import pytest
import resvg_py
from PIL import Image

import kitpress

GAME = """
components:
  cards:
    size: 60 x 20
    rows: cards.csv
    front: [{type: text, box: [3, 3, 54, 14], text: "%s"}]
"""


def ink(folder):
    """An SVG's text is outlines, so it is read back as a picture."""
    (file,) = kitpress.build(folder, folder / "out", format="svg").files
    png = resvg_py.svg_to_bytes(svg_path=str(file), dpi=96, background="white")
    return Image.open(io.BytesIO(bytes(png))).tobytes()


@pytest.mark.parametrize(
    ("typed", "misread"),
    [
        ("R&D", "RD"),
        ("Pay <gold> now", "Pay now"),
        ("2*3*4", "234"),
        ("{{ 7*7 }}", "49"),
        ("{W}", "W"),
    ],
)
def test_a_cell_is_drawn_as_typed_in_svg(game, typed, misread):
    def drawn(text):
        return ink(game(GAME % text, {"cards.csv": f"name\n{typed}\n"}))

    assert drawn("{{ name }}") == drawn(f"{{% raw %}}{typed}{{% endraw %}}") != drawn(misread)
