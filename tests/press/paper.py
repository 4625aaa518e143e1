"""Helpers that read built sheets back with pikepdf and PDFium, without using the press's code."""

import re
from typing import NamedTuple

import pikepdf
import pypdfium2

import kitpress

MM = 25.4 / 72

# Each face is one triangle whose colour is its row's number. Seen through the paper, the back's
# corners lie on the front's, in the same order, only if it is in place and the right way up.
FRONT = "[{type: polygon, points: [[0, 0], [100%, 0], [0, 100%]], fill: '#{{ hex }}00'}]"
BACK = (
    "[{type: polygon, points: [[100%, 0], [0, 0], [100%, 100%]], fill: '#{{ hex }}ff', if: back}]"
)


class Triangle(NamedTuple):
    row: int
    is_back: bool
    corners: list


def component(size, count, *, start=1, backs=lambda number: True, more=""):
    rows = ", ".join(
        f"{{id: p{n}, hex: '{n:04x}', back: {backs(n)}}}" for n in range(start, start + count)
    )
    return f"{{size: {size}, rows: [{rows}], front: {FRONT}, back: {BACK}, {more}}}"


def yaml(more="", **components):
    listed = "".join(f"  {name}: {text}\n" for name, text in components.items())
    return f"title: Trial\n{more}\ncomponents:\n{listed}"


def build(folder, **options):
    """Builds into the game's own folder, and returns where the files are."""
    options = {"format": None if "preset" in options else "pdf", **options}
    report = kitpress.build(folder, folder / "out", **options)
    assert report.ok, report.findings
    (built,) = (folder / "out" / folder.name).iterdir()
    return built


def triangles(path):
    """Returns each page's triangles, in millimetres from the top left."""
    with pikepdf.open(path) as pdf:
        return [
            list(_walk(page, pikepdf.Matrix(MM, 0, 0, -MM, 0, float(page.MediaBox[3]) * MM)))
            for page in pdf.pages
        ]


def _walk(stream, matrix):
    saved, points, color = [], [], (0, 0, 0)
    for operands, operator in pikepdf.parse_content_stream(stream):
        match str(operator):
            case "q":
                saved.append(matrix)
            case "Q":
                matrix = saved.pop()
            case "cm":
                matrix = pikepdf.Matrix(*operands) @ matrix
            case "rg":
                color = [round(float(channel) * 255) for channel in operands]
            case "m" | "l" | "c":
                points.append(matrix.transform(tuple(map(float, operands[-2:]))))
            case "Do" if (form := stream.Resources.XObject[operands[0]]).Subtype == "/Form":
                yield from _walk(form, matrix)
            case "f" if len(points) == 3:
                yield Triangle(color[0] * 256 + color[1], color[2] == 255, points)
                points = []
            case "f" | "n" | "S" | "B":
                points = []


def picture(path, page=0, per_mm=4):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[page].render(scale=per_mm * MM).to_pil().convert("RGB")


def texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [re.sub(r"\s+", " ", page.get_textpage().get_text_range()) for page in pdf]


def sizes(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [tuple(round(side * MM, 1) for side in page.get_size()) for page in pdf]


def bookmarks(path):
    """Returns the top-level bookmarks, each with its page number."""
    with pypdfium2.PdfDocument(path) as pdf:
        return {b.get_title(): b.get_dest().get_index() + 1 for b in pdf.get_toc() if not b.level}
