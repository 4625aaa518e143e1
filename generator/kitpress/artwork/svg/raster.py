"""Renders SVG to pixels with resvg, for drawings that the scene cannot hold as vectors."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path

from kitpress.artwork.isolated import run_isolated
from kitpress.artwork.svg.known import ONLY_IN_CSS
from kitpress.artwork.svg.raster_fonts import RasterFonts
from kitpress.artwork.svg.tree import MAX_ELEMENTS, SVG, Element, Tree
from kitpress.artwork.svg.vectors import DRAWN
from kitpress.disk_cache import cached
from kitpress.files import file_hash
from kitpress.findings import Problem
from kitpress.scene import Size
from kitpress.text import Typesetter

_MAX_MARKUP = 200_000_000
_RENDER = """
import json, sys, resvg_py
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin), skip_system_fonts=True))
"""

Embed = Callable[[Element], tuple[str, bytes]]
"""Gives the media type and the data of the picture that an element names."""


class Rasteriser:
    """Renders SVG trees. It embeds their pictures first, so that resvg opens no files."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._fonts = RasterFonts(typesetter)
        self._written = self._elements = 0

    def markup(self, tree: Tree, embed: Embed, root: dict[str, str]) -> str:
        """Returns the tree as SVG text. `root` replaces attributes of the root element."""
        self._elements += len(tree.elements)
        if self._elements > MAX_ELEMENTS:
            message = f"with {tree.name} within it, a drawing has over {MAX_ELEMENTS:,} elements"
            raise Problem("limit", message, "export the drawing as a PNG")
        parts = []
        for part in self._element(tree, tree.root, embed, {**root, "xmlns": SVG}):
            parts.append(part)
            self._written += len(part)
            if self._written > _MAX_MARKUP:
                message = f"the pictures within {tree.name} are too large"
                raise Problem("limit", message, "export the drawing as a PNG")
        return "".join(parts)

    def render(self, name: str, markup: str, size: Size, pixels: tuple[int, int]) -> bytes:
        """Returns the markup as a PNG file."""
        frame = (
            f'<svg xmlns="{SVG}" width="{pixels[0]}" height="{pixels[1]}" '
            f'viewBox="0 0 {size.width} {size.height}" preserveAspectRatio="none">{markup}</svg>'
        )
        request = {"svg_string": frame, "dpi": 96, **self._fonts.options()}
        hint = "simplify its filters and patterns, or export it as a PNG"
        fonts = self._font_hashes()
        return cached(
            ("svg", {**request, "font_files": fonts}),
            lambda: run_isolated(["-c", _RENDER], request, name, hint),
            is_current=lambda: self._font_hashes() == fonts,
        )

    def _font_hashes(self) -> list[str]:
        return [file_hash(path) for path in map(Path, self._fonts.files) if path.is_file()]

    def _element(
        self, tree: Tree, element: Element, embed: Embed, replaced: dict[str, str]
    ) -> Iterator[str]:
        attributes = element.attributes | replaced
        if element.tag == "symbol" and attributes.get("transform"):
            tree.note(element, "the transform of a <symbol>")
        href = attributes.pop("href", "").strip()
        if element.tag == "feImage" and (target := tree.target(element)):
            # resvg would open `#name` as a file if it knew no element by that id.
            attributes |= {"href": href} if _is_kept(target) else {}
        elif href and element.tag in ("image", "feImage"):
            kind, data = embed(element)
            attributes["href"] = f"data:{kind};base64,{b64encode(data).decode()}"
        elif href.startswith("#"):
            attributes["href"] = href
        attributes |= self._fonts.attributes(tree, element)
        if css := [f"{key}:{attributes.pop(key)}" for key in sorted(ONLY_IN_CSS & set(attributes))]:
            attributes["style"] = ";".join(css)
        written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
        yield f"<{element.tag}{written}>"
        for item in element.content:
            if isinstance(item, str):
                yield escape(item)
            else:
                yield from self._element(tree, item, embed, {})
        yield f"</{element.tag}>"


def _is_kept(element: Element | None) -> bool:
    """Returns whether resvg is sure to keep an element, so that it can be referred to."""
    if element is None or element.tag not in DRAWN:
        return False
    while (element := element.parent) is not None:
        if element.tag not in ("defs", "g", "svg"):
            return False
    return True
