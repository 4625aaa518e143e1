"""The text in the routes engine's figures, measured in the printed rules."""

import ctypes
import math

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

import kitpress

GAME = """\
format: 1
title: Moor
engine: routes
board: {size: 420 x 300, score_track: 60}
params: {trains: 20, tickets_dealt: 1, tickets_kept_at_start: 1}
players: {min: 2, max: 2}
places:
  - {id: a, name: Saint Agatha under the Hill, x: 50, y: 50}
  - {id: b, name: Bishop's Lower Water Meadow, x: 160, y: 50}
  - {id: c, name: Coldharbour on the Old Marsh, x: 160, y: 130}
  - {id: d, name: Dunmore Castle and Gardens, x: 340, y: 230}
routes:
  - {from: a, to: b, length: 3, color: red}
  - {from: a, to: b, length: 3, color: green}
  - {from: b, to: c, length: 2, color: [blue, yellow], kind: family}
  - {from: c, to: d, length: 6, color: black}
tickets: [{from: a, to: d}, {from: b, to: d}]
rules:
  - title: Figures
    body:
      - {figure: setup}
      - {figure: double}
      - {figure: family}
      - example: Near.
        position: {players: [{hand: [red, red, red]}, {}]}
        moves: [{claim: {from: a, to: b}, pay: [red, red, red]}]
      - example: Far.
        position:
          players: [{paths: [{from: a, to: b}, {from: c, to: d}], tickets: [{from: a, to: d}]}, {}]
"""


def printed_sizes(file):
    """Each character of a PDF, with its size in points on the paper."""
    for page in pypdfium2.PdfDocument(file):
        text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
        for index in range(text.count_chars()):
            character = chr(pdfium.FPDFText_GetUnicode(text, index))
            pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            scale = math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
            if character.isalnum():
                yield character, pdfium.FPDFText_GetFontSize(text, index) * scale


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_labels_are_6_points_or_more(game, tmp_path, paper):
    report = kitpress.build(game(GAME), tmp_path / "out", format="pdf", paper=paper)
    (rules,) = (file for file in report.files if file.name == "rules.pdf")
    sizes = list(printed_sizes(rules))
    text = "".join(character for character, _ in sizes)
    start = text.index("Figures")  # The list of components before it shows pieces in miniature.
    assert text.count("Agatha", start) >= 3
    assert "".join(character for character, size in sizes[start:] if size < 6) == ""
