"""Remakes the pictures in docs/pictures/. Screenshots need Chromium on the PATH.

python tools/pictures.py [WORD...]     Only for the pages and pictures whose name has a WORD.

editor_pictures.py makes the editor's. The SVG files there are drawings, and are edited as text.
"""

from __future__ import annotations

import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import chdir
from pathlib import Path
from string import Template
from typing import Any

import manual
from check_pictures import stats_picture
from pdf_picture import translated_pdf
from picture_parts import (
    TABLE,
    inked,
    page,
    pieces,
    save,
    side_by_side,
    web_page,
)
from PIL import Image, ImageOps

import kitpress
from kitpress import bundled
from kitpress.content import Folder
from kitpress.export import Encoder
from kitpress.findings import Findings
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions
from kitpress.scaffold.new import new_game
from kitpress.scene import Box, Color, Group, Shape, paths

ICON_SHEET = """
components:
  icons:
    size: 198 x $height
    shape: rectangle
    safe: 0
    front:
      - type: group
        repeat: [$names]
        box: ["{{ index % 11 * 18 }}", "{{ index // 11 * 19 }}", 18, 19]
        children:
          - {type: icon, name: "{{ item }}", box: [4, 2, 10, 10], color: accent}
          - {type: text, text: "{{ item }}", box: [0, 13, 18, 5], size: 8, align: center}
"""
EMOJI_SHEET = """
components:
  icons:
    size: 198 x 68
    shape: rectangle
    safe: 0
    front:
      - type: group
        repeat: [fox, crossed-swords, bridge-at-night, evergreen-tree, dragon, castle,
                 rocket, robot, sailboat, crystal-ball, owl, world-map]
        box: ["{{ index % 6 * 33 }}", "{{ index // 6 * 34 }}", 33, 34]
        children:
          - {type: icon, name: "{{ item }}", box: [4, 2, 25, 25], color: "#223344", fill: "#f2c46b"}
          - {type: text, text: "{{ item }}", box: [0, 28, 33, 5], size: 9, align: center}
"""
FONT_SHEET = """
components:
  fonts:
    size: 198 x $height
    shape: rectangle
    safe: 0
    front:
      - type: group
        repeat: [$names]
        box: ["{{ 4 + index % 3 * 65 }}", "{{ 3 + index // 3 * 19 }}", 62, 18]
        children:
          - {type: text, text: "{{ item }}", box: [0, 0, 62, 5], size: 9, color: accent}
          - {type: text, text: Draw 2 Cards, box: [0, 4, 62, 12], font: "{{ item }}", size: 22,
             valign: middle}
"""
MARKS_GAME = """
title: My Game
components:
  cards: {size: mini-euro, count: 16, front: card-back}
"""
OVERVIEW = """
styles:
  label: {font: display, size: 17, bold: true, align: center, color: "#4a4336"}
  paper: {shadow: {y: 0.6, blur: 1.5}}
components:
  overview:
    size: 300 x 92
    shape: rectangle
    safe: 0
    front:
      - {type: rect, fill: "$table"}
      - {type: rect, box: [6, 16, 72, 52], fill: white, style: paper}
      - {type: table, box: [7, 17, 70, 50], rows: sheet.csv, size: 9, fill: "#2e7d4f",
         widths: [24, 20]}
      - {type: icon, repeat: [81, 191], name: arrow, box: ["{{ item }}", 38, 8, 8],
         color: "#7d7462"}
      - {type: image, src: 1.png, box: [94, 16, 38, 54], rotate: -7, style: paper}
      - {type: image, src: 3.png, box: [121, 13, 38, 54], style: paper}
      - {type: image, src: 0.png, box: [148, 16, 38, 54], rotate: 7, style: paper}
      - {type: image, src: sheet.png, box: [247, 8, 47, 67], rotate: 3, style: paper}
      - {type: image, src: cover.png, box: [203, 8, 47, 67], rotate: -3, style: paper}
      - {type: text, box: [6, 79, 72, 9], text: Your spreadsheet, style: label}
      - {type: text, box: [94, 79, 92, 9], text: A card for each row, style: label}
      - {type: text, box: [203, 79, 91, 9], text: A kit to print, style: label}
"""
FACES = """
styles:
  label: {size: 13, bold: true, align: center, color: "#4a4336"}
  paper: {shadow: {y: 0.6, blur: 1.5}}
components:
  faces:
    size: 300 x 106
    shape: rectangle
    safe: 0
    front:
      - {type: rect, fill: "$table"}
      - type: group
        repeat: [$names]
        box: ["{{ 6 + index * 46 }}", 21, 42, 70]
        children:
          - {type: image, src: "pictures/{{ item }}", box: [0, 0, 42, 59], style: paper}
          - {type: text, text: "{{ item }}", box: [0, 62, 42, 8], style: label}
      - {type: icon, name: arrow, box: [145, 47, 8, 8], color: "#7d7462"}
      - {type: image, src: 0.png, box: [158, 6, 66, 94], style: paper}
      - {type: image, src: 1.png, box: [228, 6, 66, 94], style: paper}
"""


def overview_picture(folder: Path) -> Image.Image:
    """Draws the starter's spreadsheet, three of its cards and two pages of its kit."""
    game = folder / "market-day"
    new_game(game, "cards")
    kitpress.build(game, folder, format="pdf")
    for number, piece in enumerate(pieces(game)):
        piece.save(folder / f"{number}.png")
    page(game / "en/kit.pdf").save(folder / "cover.png")
    page(game / "en/cards.pdf").save(folder / "sheet.png")
    rows = (line.split(",") for line in (game / "cards.csv").read_text("utf-8").splitlines())
    (folder / "sheet.csv").write_text("\n".join(",".join([*r[:3], r[-1]]) for r in rows), "utf-8")
    return piece_picture(Template(OVERVIEW).substitute(table=TABLE), folder)


def faces_picture(folder: Path) -> Image.Image:
    """Draws three pictures of finished cards, and the two sheets that importing them gives."""
    new_game(folder / "market-day", "cards")
    files = kitpress.build(folder / "market-day", folder / "png", format="png", bleed=0).files
    drawn = {file.stem: file for file in files if file.parent.name == "cards"}
    names = {"cottage x5.png": "Cottage", "orchard x4.png": "Orchard", "back.png": "back"}
    (folder / "pictures").mkdir()
    for name, piece in names.items():
        shutil.copy(drawn[piece], folder / "pictures" / name)
    manual.run(["import", "pictures", "-o", "my-game"])
    manual.run(["build", "my-game"])
    for number in range(2):
        page(folder / "output/my-game/en/kit.pdf", number).save(folder / f"{number}.png")
    return piece_picture(Template(FACES).substitute(table=TABLE, names=", ".join(names)), folder)


def kit_picture(name: str, out: Path) -> Image.Image:
    """Draws the cover, the first component (whole, if it is tiled) and a sheet of the second."""
    game = kitpress.load(name)
    kitpress.build(game, out, format="pdf")
    folder = out / name / game.languages[0]
    first, second = game.components[:2]
    whole = folder / f"{first}-full.pdf"
    sheets = [folder / "kit.pdf", whole if whole.exists() else folder / f"{first}.pdf"]
    pages = [page(pdf) for pdf in (*sheets, folder / f"{second}.pdf")]
    if not whole.exists():
        pages[1] = page(sheets[1], height=pages[1].height ** 2 // pages[1].width)
        pages[1] = pages[1].rotate(-90, expand=True)
    return side_by_side(pages)


def languages_picture(out: Path) -> Image.Image:
    kitpress.build("voyage-surprise", out, format="pdf", lang="en,ar,ja")
    return side_by_side([page(pdf, 1) for pdf in sorted(out.glob("*/*/rules.pdf"))])


def icons_picture(folder: Path) -> Image.Image:
    names = sorted(file.stem for file in (bundled.TEMPLATES / "icons").glob("*.svg"))
    game = Template(ICON_SHEET).substitute(names=", ".join(names), height=-(-len(names) // 11) * 19)
    return piece_picture(game, folder)


def fonts_picture(folder: Path) -> Image.Image:
    """Draws a line in each font of the table in docs/text.md."""
    table = (manual.ROOT / "docs/text.md").read_text("utf-8").partition("Two more names")[0]
    names = re.findall(r"(?m)^\| `([\w-]+)`", table)
    height = -(-len(names) // 3) * 19 + 4
    game = Template(FONT_SHEET).substitute(names=", ".join(names), height=height)
    return piece_picture(game, folder)


def marks_picture(folder: Path) -> Image.Image:
    """Draws the top left of one sheet in each style of marks."""
    (folder / "game.yaml").write_text(MARKS_GAME, encoding="utf-8")
    corners = []
    for marks in ("crosses", "edge", "lines"):
        (file,) = kitpress.build(folder, folder / marks, format="pdf", marks=marks).files
        corners.append(page(file, height=1600).crop((0, 0, 440, 520)))
    return side_by_side(corners)


def piece_picture(game: str, folder: Path) -> Image.Image:
    (folder / "game.yaml").write_text(game, encoding="utf-8")
    (file,) = kitpress.build(folder, folder / "out", format="png", dpi=140).files
    with Image.open(file) as picture:
        return picture.convert("RGB")


def themes_picture(folder: Path) -> Image.Image:
    """The starter's spreadsheet in each theme: three cards and a back, two themes to a line."""
    starter = bundled.TEMPLATES / "starters" / "cards"
    shutil.copytree(starter, folder, dirs_exist_ok=True)
    game, faces = (starter / "game.yaml").read_text(encoding="utf-8"), []
    for theme in ("fantasy", "scifi", "storybook", "party", "classic", "prototype"):
        themed = re.sub(r"(?m)^theme: \w+", f"theme: {theme}", game)
        (folder / "game.yaml").write_text(themed, encoding="utf-8")
        project = Project.open(Folder(folder), Findings())
        assert project
        renderer = compile(project, "en", PrintOptions()).renderer
        sides = ((1, "front"), (3, "front"), (4, "front"), (0, "back"))
        faces += [renderer.face("cards", row, side) for row, side in sides]
    boxes = [Box(6 + n % 8 * 65.5 + n % 8 // 4 * 6, 6 + n // 8 * 95, 63.5, 88.9) for n in range(24)]
    table = Box(0, 0, boxes[-1].right + 6, boxes[-1].bottom + 6)
    cards = (face.placed(box) for face, box in zip(faces, boxes, strict=True))
    scene = Group((Shape(paths.rectangle(table), Color.parse(TABLE)), *cards))
    pixels = round(table.width * 3.6), round(table.height * 3.6)
    return Encoder().rasterise(scene, table, pixels).convert("RGB")


OTHERS: dict[str, Callable[[Path], Image.Image]] = {
    "overview.jpg": overview_picture,
    "voyage-surprise.jpg": lambda folder: kit_picture("voyage-surprise", folder),
    "stay-at-home.jpg": lambda folder: kit_picture("stay-at-home", folder),
    "languages.jpg": languages_picture,
    "import-faces.jpg": faces_picture,
    "icons.jpg": icons_picture,
    "emoji-icons.jpg": lambda folder: piece_picture(EMOJI_SHEET, folder),
    "fonts.png": fonts_picture,
    "marks.png": marks_picture,
    "themes.jpg": themes_picture,
    "stats.jpg": stats_picture,
    "translated-pdf.png": translated_pdf,
}


def pdf_page(pdf: Path, number: str, height: int) -> Image.Image:
    """Returns a page such as `2`, or its upper half for `2-top`."""
    number, _, top = number.partition("-")
    whole = page(pdf, int(number) - 1, 1000 if top else height)
    return whole.crop((0, 0, whole.width, whole.height // 2)) if top else whole


def draw(name: str, sources: list[str]) -> None:
    """Saves a picture of sources such as `kit.pdf#1,2`, `report.html`, `game` and `game:es`."""
    pictures = []
    for source in sources:
        path, _, numbers = source.partition("#")
        if numbers:
            height = 1200 if len(sources) == 1 and "," not in numbers else 800
            pictures += [pdf_page(Path(path), number, height) for number in numbers.split(",")]
        elif path.endswith(".html"):
            pictures.append(web_page(Path(path).read_text("utf-8")))
        else:
            folder, _, language = path.partition(":")
            pictures += pieces(Path(folder), language)
    save(name, side_by_side(pictures))


def draw_page(source: Path) -> None:
    """Draws the pictures that a page of the manual asks for, in the current folder."""
    if any(mark == "picture" for mark, _ in manual.blocks(source)):
        manual.follow(source, draw)
    for name, game in manual.games(source):
        if name:
            folder = manual.write_game(game, Path(Path(name).stem))
            report = kitpress.build(folder, folder, format="pdf")
            assert report.ok, report.findings
            save(name, side_by_side(example_pictures(game, folder, report.files)))


def example_pictures(
    game: dict[str, Any], folder: Path, files: Sequence[Path]
) -> list[Image.Image]:
    """Returns an example's rules, without their title and footer; or else its pieces and nets."""
    pdfs = {file.stem: file for file in files}
    if "rules" in game:
        sheet = page(pdfs["rules"], height=1400)
        is_inked = ImageOps.invert(sheet).getprojection()[1]
        under_title = is_inked.index(0, is_inked.index(1))
        return [inked(sheet.crop((0, under_title, sheet.width, 0.93 * sheet.height)))]
    components = game.get("components", {})
    nets = [name for name, keys in components.items() if "fold" in keys]
    sheets = [page(pdfs[name], height=900) for name in nets]
    return pieces(folder, only=components) + [
        inked(ImageOps.crop(sheet, (0, 0, 0, 50))) for sheet in sheets
    ]


def main(words: list[str]) -> None:
    for name in [*OTHERS, *manual.PAGES]:
        if not words or any(word in Path(name).name for word in words):
            with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
                if isinstance(name, Path):
                    draw_page(name)
                else:
                    save(name, OTHERS[name](Path(scratch)))


if __name__ == "__main__":
    main(sys.argv[1:])
