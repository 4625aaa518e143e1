"""Draws an SVG file: as vectors if the scene supports its features, and otherwise as pixels."""

from __future__ import annotations

import binascii
import posixpath
import re
from base64 import b64decode
from collections.abc import Callable
from functools import cache, partial
from itertools import chain
from urllib.parse import unquote, unquote_to_bytes

from kitpress.artwork.bitmaps import Bitmap, decode_image, encode_image, is_bitmap, tinted
from kitpress.artwork.omission import Omission
from kitpress.artwork.svg import values
from kitpress.artwork.svg.fonts import missing_fonts
from kitpress.artwork.svg.patterns import pixels_for
from kitpress.artwork.svg.shapes import measure, measures, natural_size, stated_size
from kitpress.artwork.svg.simplify import simplify
from kitpress.artwork.svg.tree import Element, Tree
from kitpress.artwork.svg.values import NotVector
from kitpress.artwork.svg.vectors import VectorConverter
from kitpress.artwork.svg.words import Reword, as_written, replace_words
from kitpress.findings import Problem
from kitpress.scene import Box, Color, Drawing, Group, Matrix, Node, Picture, Shared, Size, paths
from kitpress.text import Typesetter

_MAX_PICTURES = 200
_MAX_NESTING = 3
_MAX_LISTED = 3
_TINY = 64
_UNDRAWABLE = {
    "foreignObject": "HTML in a <foreignObject>",
    "flowRoot": "flowed text (<flowRoot>)",
    "meshgradient": "a mesh gradient",
}
_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


class SvgFile:
    """One SVG file. `read` opens the files that it links to. Its methods raise `Problem`."""

    def __init__(
        self,
        name: str,
        data: bytes,
        read: Callable[[str], bytes],
        typesetter: Typesetter,
        reword: Reword = as_written,
    ) -> None:
        self._read, self._typesetter, self._reword = read, typesetter, reword
        self._left_out: dict[str, dict[str, int]] = {}
        self._missing_fonts: dict[str, list[Omission]] = {}
        self._tree = self._parsed(name, data)
        self.size = natural_size(self._tree.root)
        """In CSS pixels."""
        self._vectors: dict[Color | None, Drawing] = {}
        self._pictures = 0

    def drawn(self, resolution: float, tint: Color | None) -> Drawing:
        """Returns the drawing. `resolution` is the pixels per CSS pixel for any bitmap parts."""
        if tint in self._vectors:
            return self._vectors[tint]
        self._pictures = 0
        try:
            image = cache(partial(self._image, tint))
            node = VectorConverter(self._tree, tint, self._typesetter, image).drawn(
                self.size, resolution
            )
        except NotVector:
            return self._in_millimetres(Picture(self._rasterised(resolution, tint), self.size.box))
        drawing = self._in_millimetres(node)
        if not self._pictures:
            self._vectors[tint] = drawing
        return drawing

    def plain_vectors(self, tint: Color | None) -> Drawing | None:
        """Returns the drawing if it is all vectors, and needs no font and no other picture."""
        if any(element.tag in ("text", "image") for element in self._tree.elements):
            return None
        try:
            converter = VectorConverter(self._tree, tint, self._typesetter, lambda *_: None)
            return self._in_millimetres(converter.drawn(self.size, 1))
        except NotVector:
            return None

    @property
    def warnings(self) -> list[Omission]:
        """What is not drawn, of this file and of the drawings within it."""
        left_out = [_warning(name, found) for name, found in self._left_out.items() if found]
        return [*left_out, *chain.from_iterable(self._missing_fonts.values())]

    def _parsed(self, name: str, data: bytes) -> Tree:
        tree = Tree(name, data)
        _refuse_undrawable(tree)
        simplify(tree)
        if not (values.view_box(tree.root.attributes) or all(stated_size(tree.root))):
            width, height = natural_size(tree.root)
            tree.note(tree.root, f"what lies past {width:g} × {height:g} px, as it has no viewBox")
        replace_words(tree, self._reword)
        self._left_out[name] = tree.left_out
        self._missing_fonts[name] = missing_fonts(tree, self._typesetter)
        return tree

    def _in_millimetres(self, node: Node) -> Drawing:
        size = Size(self.size.width * values.PX, self.size.height * values.PX)
        return Drawing(Shared(Group((node,), Matrix.scale(values.PX))), size)

    def _image(
        self, tint: Color | None, element: Element, viewport: Size, resolution: float
    ) -> Node | None:
        attributes = element.attributes
        if not attributes.get("href", "").strip():
            return None
        name, data = self._linked(self._tree, element)
        if not is_bitmap(data):
            raise NotVector
        bitmap = Bitmap(name, data)
        x, y = measures(element, "x y", viewport)
        port = Box(x, y, *_image_size(element, bitmap, viewport))
        if min(port.size) <= 0:
            return None
        box = values.fit_view_box(bitmap.pixels.box, port, attributes)
        needed = Size(box.width * resolution, box.height * resolution)
        if max(bitmap.pixels) <= _TINY and needed.width > 3 * bitmap.pixels.width:
            raise NotVector  # PDF viewers enlarge it as squares, and browsers smoothly.
        picture = Picture(bitmap.prepared(needed, tint), box)
        return picture if port.contains(box, 0) else Group((picture,), clip=paths.rectangle(port))

    def _linked(self, tree: Tree, element: Element) -> tuple[str, bytes]:
        """Returns the name and data of the picture that an element embeds or links to."""
        self._pictures += 1
        href = element.attributes["href"].strip()
        try:
            if self._pictures > _MAX_PICTURES:
                message = f"there are more than {_MAX_PICTURES} pictures"
                raise Problem("limit", message, "export the drawing as a PNG")
            if href.lower().startswith("data:"):
                return f"a picture within {tree.name}", _embedded(href)
            if _SCHEME.match(href):
                message = f'"{href[:60]}" is outside the game\'s folder, and nothing is fetched'
                raise Problem("bad-value", message, "embed the picture, or copy it beside the SVG")
            name = posixpath.join(posixpath.dirname(tree.name.replace("\\", "/")), unquote(href))
            return name, self._read(name)
        except Problem as problem:
            raise tree.problem(element, problem) from None

    def _rasterised(self, resolution: float, tint: Color | None) -> bytes:
        from kitpress.artwork.svg.raster import Rasteriser

        width, height = self.size
        pixels = pixels_for(self._tree, self.size, Size(width * resolution, height * resolution))
        rasteriser = Rasteriser(self._typesetter)

        def embed(tree: Tree, depth: int, element: Element) -> tuple[str, bytes]:
            name, data = self._linked(tree, element)
            if is_bitmap(data):
                bitmap = Bitmap(name, data)
                needed = Box(0, 0, *pixels).fitted(bitmap.pixels, cover=True).size
                data = bitmap.prepared(needed)
                return f"image/{bitmap.kind.lower()}", data
            if depth >= _MAX_NESTING:
                message = f"{self._tree.name} includes SVG files nested more than {depth} deep"
                raise Problem("limit", message, "make sure that no drawing includes itself")
            inner = self._parsed(name, data)
            markup = rasteriser.markup(inner, partial(embed, inner, depth + 1), {})
            return "image/svg+xml", markup.encode()

        self._pictures = 0
        sized = {"width": str(width), "height": str(height), "x": "0", "y": "0"}
        inner = rasteriser.markup(self._tree, partial(embed, self._tree, 0), sized)
        png = rasteriser.render(self._tree.name, inner, self.size, pixels)
        return encode_image(tinted(decode_image(png), tint)) if tint else png


def _warning(name: str, left_out: dict[str, int]) -> Omission:
    listed = [f"{what} (line {line})" for what, line in left_out.items()]
    more = f" and {len(listed) - _MAX_LISTED} more" if listed[_MAX_LISTED:] else ""
    message = f"{name} is printed without {', '.join(listed[:_MAX_LISTED])}{more}"
    hint = "if it looks wrong, export the drawing as a PDF or a PNG"
    return Omission(message, hint)


def _refuse_undrawable(tree: Tree) -> None:
    """Raises `Problem` for features that neither kitpress nor resvg can draw."""
    for element in tree.elements:
        href = element.attributes.get("href", "#").strip()
        if element.tag == "use" and not href.startswith("#"):
            feature = "a <use> of another file"
        elif element.tag in _UNDRAWABLE and (element.text.strip() or "mesh" in element.tag):
            feature = _UNDRAWABLE[element.tag]
        else:
            continue
        if not (element.parent and element.parent.tag == "switch"):
            hint = "turn it into plain shapes in your editor, or export the drawing as a PNG"
            raise tree.problem(element, Problem("bad-value", f"{feature} cannot be drawn", hint))


def _image_size(element: Element, bitmap: Bitmap, viewport: Size) -> Size:
    """Returns an `image` element's size. A missing side follows the picture's proportions."""
    width, height = (
        None
        if (text := element.attributes.get(key, "auto")) == "auto"
        else measure(key, text, viewport)
        for key in ("width", "height")
    )
    ratio = bitmap.pixels.width / bitmap.pixels.height
    if width is None:
        width = bitmap.pixels.width if height is None else height * ratio
    return Size(width, width / ratio if height is None else height)


def _embedded(address: str) -> bytes:
    header, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    try:
        return b64decode(data + b"==") if header.lower().endswith(";base64") else data
    except binascii.Error:
        raise Problem("syntax", "an embedded picture is damaged", "export it again") from None
