"""Draws pages, pieces and web pages for the manual's pictures, and lays them side by side."""

from __future__ import annotations

import io
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageFilter, ImageOps

from kitpress.content import Folder
from kitpress.export import Encoder
from kitpress.findings import Findings
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions
from kitpress.scene import Box, Color, Group, Shape
from kitpress.scene.pieces import trim_outline

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
TABLE, SHADOW = "#e9e4da", "#9a9384"
HEIGHT, PIECE_HEIGHT, GAP = 620, 360, 24
MOST_PIECES, WIDEST = 6, 1600


def page(pdf: Path, index: int = 0, height: int = HEIGHT) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        drawn = document[index].render(scale=2 * height / document[index].get_height()).to_pil()
    return drawn.convert("RGB").reduce(2)


def inked(picture: Image.Image) -> Image.Image:
    """Returns the part of a page that is printed on, with a white border."""
    box = ImageOps.invert(picture).getbbox()
    return ImageOps.expand(picture.crop(box), GAP, "white")


def pieces(folder: Path, language: str = "", only: Collection[str] = ()) -> list[Image.Image]:
    """Returns the first fronts of each flat component of a game, and its first back."""
    findings = Findings()
    project = Project.open(Folder(folder), findings)
    assert project, list(findings)
    renderer = compile(project, language or project.game.language, PrintOptions()).renderer
    pictures = []
    for name, component in project.components.items():
        if component.fold or component.optional or (only and name not in only):
            continue
        most = 1 if component.board else MOST_PIECES
        rows = min(most, len(component.rows.rows)) if component.rows else 1
        sides = [(row, "front") for row in range(rows)]
        if component.back and not language and not project.game.engine:
            sides.append((0, "back"))
        assert component.size
        box = Box(0, 0, *component.size)
        scale = 2 * min(6, (HEIGHT if component.board else PIECE_HEIGHT) / box.height)
        pixels = round(box.width * scale), round(box.height * scale)
        paper = Shape(trim_outline(component.shape, component.size), Color.parse("white"))
        for row, side in sides:
            scene = Group((paper, renderer.face(name, row, side).node))
            pictures.append(Encoder().rasterise(scene, box, pixels, transparent=True).reduce(2))
    return pictures


@contextmanager
def browser_tab(width: int, height: int) -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(viewport={"width": width, "height": height})


def screenshot(tab: Any) -> Image.Image:
    return Image.open(io.BytesIO(tab.screenshot())).convert("RGB")


def web_page(html: str, height: int = 1000) -> Image.Image:
    """Returns the top of a report, down to the last chart that is whole."""
    with browser_tab(1100, height) as tab:
        tab.set_content(html)
        boxes = (chart.bounding_box() for chart in tab.query_selector_all("section"))
        bottom = max(end for box in boxes if (end := box["y"] + box["height"]) <= height - 14)
        return screenshot(tab).crop((0, 0, 1100, round(bottom) + 14))


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    """Returns the pictures in a row, each with a shadow, as if on a table."""
    height = max(each.height for each in pictures) + 2 * GAP
    placed, left = [], GAP
    for each in pictures:
        placed.append((each.convert("RGBA"), left, (height - each.height) // 2))
        left += each.width + GAP
    table = Image.new("RGB", (left, height), TABLE)
    for each, x, y in placed:
        table.paste(SHADOW, (x, y + 4), each)
    table = table.filter(ImageFilter.GaussianBlur(5))
    for each, x, y in placed:
        table.paste(each, (x, y), each)
    return table


def save(name: str, picture: Image.Image) -> None:
    """Saves a picture in docs/pictures/, as a small JPEG or PNG by its name."""
    picture = picture.convert("RGB")
    picture.thumbnail((WIDEST, WIDEST), Image.Resampling.LANCZOS)
    if name.endswith(".png"):
        picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(
            PICTURES / name, optimize=True
        )
    else:
        picture.save(PICTURES / name, quality=80, optimize=True)
    print(name)
