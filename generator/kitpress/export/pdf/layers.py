"""Renders a form of very many paths once, and draws it as pixels on each face that shares it."""

from __future__ import annotations

import math
import re
import threading
import zlib
from dataclasses import replace
from typing import NamedTuple

from kitpress.export.cache import BoundedCache
from kitpress.export.pdf.raster import render_page
from kitpress.export.pdf.resources import Resource, Resources, Stream
from kitpress.scene import PT, Box, Encoded, Matrix, Page, Size

_MIN_WEIGHT = 200_000
"""The bytes of operators below which a form is always drawn as vectors: about 1,000 paths."""
_PIXELS_PER_BYTE = 4
"""A layer of more pixels than this, for each byte of operators, would save too little time."""
_MAX_PIXELS = 9_000_000
_KEPT = 8
_INSET = 0.05
"""PDFium widens a picture to whole pixels, so one that is a little too small is not resampled."""
_FORM = re.compile(rb"/(X[0-9a-f]+) Do")
_OPERATOR = re.compile(
    rb"\([^)]*\)|\b(?P<state>[qQ])\b|(?P<matrix>(?:-?[\d.]+ ){6})cm|/(?P<form>X[0-9a-f]+) Do"
)
"""Finds what the encoder writes to transform and to draw a form. It skips strings."""


class _Layer(NamedTuple):
    name: str
    to_pixels: Matrix
    pixels: tuple[int, int]


class Layers:
    """Replaces heavy forms by pictures. PDFium would draw each path anew on every face."""

    def __init__(self, resources: Resources, grey: bool) -> None:
        self._resources, self._grey = resources, grey
        self._weights: BoundedCache[str, int] = BoundedCache(self._weight, 4096)
        self._pictures: BoundedCache[_Layer, Stream] = BoundedCache(self._picture, _KEPT)
        self._lock = threading.Lock()

    def substituted(self, page: Encoded, pixels: tuple[int, int]) -> tuple[Encoded, Resources]:
        """Returns a page that looks the same at one pixel per point, and its resources."""
        # An object from another PDF file may blend with what is under it.
        if self._resources.has_copies or not any(map(self._is_heavy, page.resources)):
            return page, self._resources
        added = Resources()
        kept = {name for name in page.resources if not self._is_heavy(name)}
        stack = [Matrix.scale(1 / PT)]

        def rewritten(match: re.Match[bytes]) -> bytes:
            if match["state"]:
                stack[-1:] = [stack[-1]] * 2 if match["state"] == b"q" else []
            elif match["matrix"]:
                stack[-1] = Matrix(*map(float, match["matrix"].split())).then(stack[-1])
            elif match["form"] and self._is_heavy(name := match["form"].decode()):
                if operators := self._as_picture(name, stack[-1], pixels, added.objects):
                    return operators
                kept.add(name)
            return match[0]

        operators = _OPERATOR.sub(rewritten, page.operators)
        resources = replace(self._resources, objects=self._resources.objects | added.objects)
        return Encoded(operators, frozenset({*kept, *added.objects})), resources

    def _as_picture(
        self, name: str, to_pixels: Matrix, page: tuple[int, int], added: dict[str, Resource]
    ) -> bytes | None:
        """Returns the operators that draw a form's picture, or None if vectors are quicker."""
        form = self._form(name)
        assert form
        left, top, right, bottom = form.entries["BBox"]
        box = Box.around(map(to_pixels.apply, Box(left, top, right - left, bottom - top).corners))
        x, y = max(0, math.floor(box.x)), max(0, math.floor(box.y))
        width = min(page[0], math.ceil(box.right)) - x
        height = min(page[1], math.ceil(box.bottom)) - y
        most = min(_MAX_PIXELS, _PIXELS_PER_BYTE * self._weights[name])
        if min(width, height) < 1 or width * height > most or len(added) >= _KEPT:
            return None
        if abs(to_pixels.a * to_pixels.d - to_pixels.b * to_pixels.c) < 1e-9:
            return None
        from_pixels = to_pixels.inverse()
        moved = to_pixels.then(Matrix.move(-x, -y))
        layer = _Layer(
            name, Matrix(*moved[:4], round(moved.e, 2), round(moved.f, 2)), (width, height)
        )
        with self._lock:
            added[picture := f"XLayer{len(added)}"] = Resource(self._pictures[layer])
        place = Box(x, y, width, height).grown(-_INSET)
        matrix = Matrix(place.width, 0, 0, -place.height, place.x, place.bottom).then(from_pixels)
        return b"q %b/%b Do Q" % (_exactly(matrix), picture.encode())

    def _picture(self, layer: _Layer) -> Stream:
        width, height = layer.pixels
        operators = _exactly(layer.to_pixels.then(Matrix.scale(PT))) + f"/{layer.name} Do".encode()
        encoded = Encoded(operators, frozenset({layer.name}))
        page = Page(encoded, Size(width * PT, height * PT))
        image = render_page(page, encoded, self._resources, grey=self._grey, transparent=True)
        # The streams are not compressed, since they are read at once.
        entries = {"Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
        mask = Stream({**entries, "ColorSpace": "/DeviceGray"}, image.tobytes("raw", "A"))
        entries |= {"ColorSpace": "/DeviceRGB", "SMask": mask}
        return Stream(entries, image.tobytes("raw", "RGB"))

    def _is_heavy(self, name: str) -> bool:
        return self._weights[name] >= _MIN_WEIGHT

    def _weight(self, name: str) -> int:
        """Returns the bytes of operators that drawing a resource runs through."""
        operators = zlib.decompress(form.data) if (form := self._form(name)) else b""
        inner = (self._weights[each.decode()] for each in _FORM.findall(operators))
        return len(operators) + sum(inner)

    def _form(self, name: str) -> Stream | None:
        content = found.content if (found := self._resources.objects.get(name)) else None
        is_form = isinstance(content, Stream) and content.entries.get("Subtype") == "/Form"
        return content if is_form and isinstance(content, Stream) else None


def _exactly(matrix: Matrix) -> bytes:
    return b"%.9f %.9f %.9f %.9f %.9f %.9f cm " % matrix
