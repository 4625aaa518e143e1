"""Draws the cases in `cases/`, and compares each with the reference picture beside it.

As a command, it updates the pictures that differ. README.md says how to add a case.
"""

import argparse
import html
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pypdfium2
import yaml
from PIL import Image, ImageChops, ImageFilter

import kitpress

HERE = Path(__file__).parent
CASES = HERE / "cases"
REPORT = HERE.parents[1] / "output" / "references" / "index.html"

SETTINGS = {"size", "game", "options", "pdf", "pages", "dpi"}
PIECES_ONLY = {"layout": "pages", "marks": "none", "bleed": 0}
MAX_DPI, MAX_PAGE_PIXELS, MAX_ROW_PIXELS, GAP_PIXELS = 100, 280, 900, 6
OVERSAMPLING = 3
# In levels of 255. Antialiasing may vary along an edge, but not over an area of 5 × 5 pixels.
EDGE_TOLERANCE, AREA_TOLERANCE = 32, 2


def names():
    """Returns the name of every case, such as `elements/rect`."""
    return sorted(p.relative_to(CASES).with_suffix("").as_posix() for p in CASES.rglob("*.yaml"))


def reference_path(name):
    return CASES / f"{name}.png"


def draw(name):
    """Builds a case, and returns the pages of its PDF as one picture."""
    text = (CASES / f"{name}.yaml").read_text(encoding="utf-8")
    line = re.search(r"^# case:(.*)", text, re.MULTILINE)
    settings = yaml.safe_load(line[1]) if line else {}
    if unknown := settings.keys() - SETTINGS:
        raise ValueError(f"{name}: unknown settings {sorted(unknown)}; use {sorted(SETTINGS)}")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, "game")
        options = write_game(folder, text, settings) | settings.get("options", {})
        report = kitpress.build(folder, Path(temporary, "output"), format="pdf", **options)
        if not report.ok:
            raise ValueError(f"{name}: {[(f.file, f.line, f.message) for f in report.findings]}")
        pdfs = {path.name: path for path in sorted(report.files) if path.suffix == ".pdf"}
        default = ["kit.pdf"] if "kit.pdf" in pdfs else list(pdfs)
        shown = [settings["pdf"]] if "pdf" in settings else default
        return arrange([page for pdf in shown for page in render(pdfs[pdf], settings)])


def write_game(folder, text, settings):
    """Writes a case as a game folder, and returns the build options that suit it."""
    if "game" in settings:
        shutil.copytree(HERE.parent / settings["game"], folder)
        return {}
    shutil.copytree(HERE / "files", folder)
    content = yaml.safe_load(text)
    if isinstance(content, list):
        (folder / "layout.yaml").write_text(text, encoding="utf-8")
        piece = {"size": settings.get("size", "60 x 30"), "front": "layout.yaml"}
        text = yaml.safe_dump({"title": "Example", "components": {"piece": piece}})
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return {} if isinstance(content, dict) and "print" in content else PIECES_ONLY


def render(pdf, settings):
    """Yields the chosen pages of a PDF, drawn large and then reduced, to even out their edges."""
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        for number in settings.get("pages", range(1, len(document) + 1)):
            page = document[number - 1]
            dpi = settings.get("dpi", min(MAX_DPI, 72 * MAX_PAGE_PIXELS / max(page.get_size())))
            # PDFium rounds the size up, so a whole number of pixels is asked for with a margin.
            width = round(page.get_width() * dpi / 72) * OVERSAMPLING - 0.25
            large = page.render(scale=width / page.get_width()).to_pil()
            yield large.convert("RGB").reduce(OVERSAMPLING)


def arrange(pages):
    """Returns the pages in rows, on grey."""
    places, x, y, right, bottom = [], GAP_PIXELS, GAP_PIXELS, 0, 0
    for page in pages:
        if places and x + page.width > MAX_ROW_PIXELS:
            x, y = GAP_PIXELS, bottom
        places.append((x, y))
        x += page.width + GAP_PIXELS
        right, bottom = max(right, x), max(bottom, y + page.height + GAP_PIXELS)
    picture = Image.new("RGB", (right, bottom), "#d8d8d8")
    for page, place in zip(pages, places, strict=True):
        picture.paste(page, place)
    return picture


def difference(before, after):
    """Returns a mask of the pixels that differ by more than antialiasing can explain."""
    if before.size != after.size:
        return Image.new("L", after.size, 255)
    red, green, blue = ImageChops.difference(before, after).split()
    levels = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    if levels.getextrema()[1] <= AREA_TOLERANCE:
        return Image.new("L", after.size, 0)
    edges = levels.point(lambda level: 255 * (level > EDGE_TOLERANCE))
    areas = levels.point(lambda level: 255 * (level > AREA_TOLERANCE))
    return ImageChops.lighter(edges, areas.filter(ImageFilter.MinFilter(5)))


def compare(name, after, report=REPORT):
    """Returns how many pixels differ from the reference, and brings the report up to date."""
    before = Image.new("RGB", (1, 1), "white")
    if reference_path(name).exists():
        with Image.open(reference_path(name)) as saved:
            before = saved.convert("RGB")
    mask = difference(before, after)
    changed = mask.histogram()[255]
    folder = report.parent / name
    if changed:
        marked = Image.blend(after, Image.new("RGB", after.size, "white"), 0.8)
        marked.paste("red", mask=mask)
        folder.mkdir(parents=True, exist_ok=True)
        for title, picture in (("before", before), ("after", after), ("difference", marked)):
            picture.save(folder / f"{title}.png")
        write_report(report)
    elif folder.exists():
        shutil.rmtree(folder)
        write_report(report)
    return changed


def write_report(report):
    """Writes a page with each case that differed when it was last compared."""
    rows = []
    for name in names():
        if (report.parent / name / "difference.png").exists():
            name = html.escape(name)
            cells = (f'<td><img src="{name}/{t}.png">' for t in ("before", "after", "difference"))
            rows.append(f"<tr><th colspan=3><h2>{name}</h2><tr>{''.join(cells)}")
    report.write_text(
        "<!doctype html><meta charset=utf-8><title>Reference pictures</title><style>"
        "body {font-family: sans-serif} table {width: 100%; table-layout: fixed; text-align: left}"
        "img {width: 100%; image-rendering: pixelated} td {vertical-align: top}</style>"
        f"<h1>Pictures that differ: {len(rows)}</h1>"
        f"<table><tr><th>Before<th>After<th>Difference{''.join(rows)}</table>",
        encoding="utf-8",
    )


def main():
    parser = argparse.ArgumentParser(description="Updates the reference pictures that differ.")
    parser.add_argument(
        "filters", nargs="*", help="only the cases whose name contains one of these"
    )
    filters = parser.parse_args().filters or [""]
    chosen = [name for name in names() if any(part in name for part in filters)]
    if not chosen:
        sys.exit(f"No case has such a name. There are: {', '.join(names())}")
    updated = 0
    for name in chosen:
        picture = draw(name)
        if compare(name, picture):
            picture.save(reference_path(name), optimize=True)
            updated += 1
            print(f"updated {reference_path(name)}")
    print(f"{updated} of {len(chosen)} updated." + f" Look at {REPORT}" * bool(updated))


if __name__ == "__main__":
    main()
