"""Remakes the pictures in docs/pictures/. That of the preview needs Chromium on the PATH."""

from __future__ import annotations

import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from string import Template

import pypdfium2
from check_pictures import changes_pdf, stats_picture
from PIL import Image, ImageFilter

import kitpress
from kitpress import bundled
from kitpress.content import Folder
from kitpress.export import Encoder
from kitpress.export.png import rasterise
from kitpress.findings import Findings
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions
from kitpress.scene import Box, Color, Group, Shape, paths

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
TABLE = "#e9e4da"
HEIGHT, GAP = 620, 24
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


def page(pdf: Path, index: int = 0, height: int = HEIGHT) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        drawn = document[index].render(scale=2 * height / document[index].get_height()).to_pil()
    return drawn.convert("RGB").reduce(2)


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    width = sum(each.width + GAP for each in pages) + GAP
    table = Image.new("RGB", (width, HEIGHT + 2 * GAP), TABLE)
    lefts = [GAP + sum(each.width + GAP for each in pages[:n]) for n in range(len(pages))]
    for left, each in zip(lefts, pages, strict=True):
        table.paste("#9a9384", (left, GAP + 4, left + each.width, GAP + 4 + each.height))
    table = table.filter(ImageFilter.GaussianBlur(5))
    for left, each in zip(lefts, pages, strict=True):
        table.paste(each, (left, GAP))
    return table


def kit_picture(name: str, out: Path) -> Image.Image:
    """The cover, the first component (whole, if it is tiled) and a sheet of the second."""
    game = kitpress.load(name)
    kitpress.build(game, out, format="pdf", lang="all")
    folder = out / name / game.languages[0]
    first, second = game.components[:2]
    whole = folder / f"{first}-full.pdf"
    sheets = [folder / "kit.pdf", whole if whole.exists() else folder / f"{first}.pdf"]
    pages = [page(pdf) for pdf in (*sheets, folder / f"{second}.pdf")]
    if not whole.exists():
        pages[1] = pages[1].rotate(-90, expand=True)
        pages[1] = pages[1].resize((pages[1].width * HEIGHT // pages[1].height, HEIGHT))
    return side_by_side(pages)


def icons_picture(folder: Path) -> Image.Image:
    names = sorted(file.stem for file in (bundled.TEMPLATES / "icons").glob("*.svg"))
    game = Template(ICON_SHEET).substitute(names=", ".join(names), height=-(-len(names) // 11) * 19)
    return piece_picture(game, folder)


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
    return rasterise(scene, table, pixels, Encoder()).convert("RGB")


def preview_picture(name: str) -> Image.Image:
    from playwright.sync_api import sync_playwright

    command = [sys.executable, "-m", "kitpress", "preview", name, "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                tab = browser.new_page(viewport={"width": 1520, "height": 760})
                tab.goto(address)
                tab.get_by_label("Beside").select_option(kitpress.load(name).languages[-1])
                tab.get_by_label("Safe area").check()
                tab.locator(".faces").first.locator("img").nth(1).wait_for()
                tab.locator("h2").nth(1).evaluate("heading => heading.scrollIntoView()")
                tab.wait_for_timeout(5000)
                return Image.open(io.BytesIO(tab.screenshot())).convert("RGB")
        finally:
            server.terminate()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    names = list(bundled.games())
    with tempfile.TemporaryDirectory() as scratch:
        pictures = {name: kit_picture(name, Path(scratch)) for name in names}
        rules = sorted(Path(scratch, names[-1]).glob("*/rules.pdf"))
        pictures["languages"] = side_by_side([page(pdf, 1) for pdf in rules[::2]])
    with tempfile.TemporaryDirectory() as scratch:
        pictures["icons"] = icons_picture(Path(scratch))
        pictures["emoji-icons"] = piece_picture(EMOJI_SHEET, Path(scratch))
    with tempfile.TemporaryDirectory() as scratch:
        pictures["themes"] = themes_picture(Path(scratch))
    with tempfile.TemporaryDirectory() as scratch:
        pictures["stats"], changes = stats_picture(Path(scratch)), changes_pdf(Path(scratch))
        pictures["changes"] = side_by_side([page(changes, 0), page(changes, 1)])
    pictures["preview"] = preview_picture(names[0])
    for name, picture in pictures.items():
        picture.save(PICTURES / f"{name}.jpg", quality=88, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
