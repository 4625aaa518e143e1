"""Writes `index.html`, a static page that offers every kit in an output folder."""

from __future__ import annotations

import io
import re
from base64 import b64encode
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from kitpress.export import Encoder
from kitpress.files import is_replaceable, write_file
from kitpress.html_templates import render_html
from kitpress.kit.document import COVER_WIDTH, Document
from kitpress.kit.download_pdfs import INKS, PAPER_NAMES, download_name, edition_name
from kitpress.kit.staging import MANIFEST, read_manifest
from kitpress.layout import draw_layout
from kitpress.press.papers import paper_name
from kitpress.rulebook.inventory import outlined
from kitpress.scene import Box, Color, Drawing, Group, Matrix, Shape, Size, paths
from kitpress.translate.pseudo import PSEUDO

_MARK = '<meta name="generator" content="kitpress">'
_OFFERED = {"kit.pdf": "kit", "rules.pdf": "rules", "rules.html": "online"}
"""Each file that is linked, with the manifest's key for the link's words."""
_ABOUT = ("title", "tagline", "direction", "picture", *_OFFERED.values())
_PICTURE_PIXELS = (960, 480)
_TABLE = Color(0.89, 0.87, 0.82)


class _Link(NamedTuple):
    address: str
    megabytes: float
    saved_as: str
    """The name that a browser gives the file. It is blank for a page to read."""


def describe(document: Document, picture: str) -> dict[str, str]:
    """Returns what the page says of one kit. The manifest keeps it for later builds."""
    context = document.context
    game, words, options = context.game, context.translator, document.options
    return {
        "title": document.title,
        "tagline": game.tagline and words.text(game.tagline, "tagline", game.at("tagline")),
        "source": game.language,
        "direction": "rtl" if context.rtl else "ltr",
        "picture": picture,
        "print": f"{paper_name(options.paper)}-{options.ink}-ink",
        "kit": words.own("Download the kit"),
        "full": words.own("Full colour"),
        "low": words.own("Low ink"),
        "rules": words.own("Rules"),
        "online": words.own("Read the rules online"),
    }


def draw_picture(document: Document) -> str:
    """Returns the cover art, or else a few of the pieces, as a JPEG in base 64."""
    context, renderer, size = (
        document.context,
        document.renderer,
        Size(COVER_WIDTH, COVER_WIDTH / 2),
    )
    printed = (name for name in renderer.components if name in document.chosen)
    if context.game.cover is not None:
        drawing = draw_layout(context, context.game.cover, size)
    elif name := next((name for name in printed if any(renderer.component(name).copies)), ""):
        rows = [row for row, copies in enumerate(renderer.component(name).copies[:50]) if copies]
        component = renderer.components[name]
        faces = [
            outlined(renderer.face(name, row), component)
            for row in rows[: 1 if component.board else 3]
        ]
        slot = Box(0, 0, size.width / max(1, len(faces)), size.height)
        placed = (
            Group((face.placed(slot.grown(-4)),), Matrix.move(index * slot.width, 0))
            for index, face in enumerate(faces)
        )
        drawing = Drawing(Group((Shape(paths.rectangle(size.box), _TABLE), *placed)), size)
    else:
        return ""
    file = io.BytesIO()
    Encoder().rasterise(drawing.node, size.box, _PICTURE_PIXELS).save(file, "JPEG", quality=85)
    return b64encode(file.getvalue()).decode()


def write_download_page(out: Path) -> list[str]:
    """Writes the page. Returns a note for the user if it could not."""
    page = out / "index.html"
    if not is_replaceable(page, _MARK.encode()):
        return [f"{page} is not kitpress's, so it is left as it is, with no download page"]
    games: dict[str, dict[str, dict[str, Any]]] = {}
    for file in sorted(out.glob(f"*/[!.]*/{MANIFEST}")):
        manifest = read_manifest(file.parent)
        offered = file.parent.name != PSEUDO and any((file.parent / n).is_file() for n in _OFFERED)
        if offered and all(isinstance(manifest.get(key), str) for key in _ABOUT):
            games.setdefault(file.parent.parent.name, {})[file.parent.name] = manifest
    sections = [_section(out, name, kits) for name, kits in games.items()]
    write_file(page, render_html("index.html", games=sections).encode())
    return []


def _section(out: Path, game: str, kits: dict[str, dict[str, Any]]) -> list[dict[str, Any]]:
    """Returns each kit's language, manifest and links. The source language comes first."""
    first = min(kits, key=lambda language: kits[language].get("source") != language)
    return [
        {
            "language": language,
            "about": manifest,
            "links": _links(out / game / language, manifest),
            "editions": _editions(out / game / language),
        }
        for language, manifest in {first: kits[first], **kits}.items()
    ]


def _links(folder: Path, manifest: dict[str, Any]) -> dict[str, _Link]:
    """Returns a link to each file that a kit has to offer."""
    printed = re.sub(r"[^a-z0-9.]+", "-", str(manifest.get("print", "kit")).lower())
    names = {"kit": download_name(folder, printed), "rules": download_name(folder, "rules")}
    return {
        key: _link(folder / name, names.get(key, ""))
        for name, key in _OFFERED.items()
        if (folder / name).is_file()
    }


def _editions(folder: Path) -> list[tuple[str, str, _Link]]:
    """Returns the paper, the ink and the link of each PDF that `--downloads` wrote."""
    return [
        (title, ink, _link(file, file.name))
        for ink in INKS
        for paper, title in PAPER_NAMES.items()
        if (file := folder / edition_name(folder, paper, ink)).is_file()
    ]


def _link(file: Path, saved_as: str) -> _Link:
    return _Link(quote("/".join(file.parts[-3:])), max(0.1, file.stat().st_size / 1e6), saved_as)
