"""`PdfFile`: gives each page of a PDF as a form that another PDF can draw."""

from __future__ import annotations

import hashlib
import io
import logging
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from pypdf import PdfReader, generic

from kitpress.artwork.pdf.areas import Area, Quad
from kitpress.artwork.pdf.objects import ObjectCopier, entry, numbers, plain_key, syntax
from kitpress.artwork.pdf.packing import pack, unpack
from kitpress.artwork.pdf.remove import Remover, State
from kitpress.artwork.pdf.widths import FontWidths
from kitpress.disk_cache import cached
from kitpress.findings import Problem
from kitpress.scene import PT, Box, Matrix, PdfObject, PdfPicture

MAX_CONTENT = 30_000_000
"""The bytes of drawing instructions on one page."""
_MAX_NESTING = 20
_KINDS = ("/ColorSpace", "/ExtGState", "/Font", "/Pattern", "/Shading", "/XObject")
_NAME = re.compile(rb"/[^\s\0/\[\]()<>{}%]*")
_LAYER = re.compile(rb"/OC\s*(/[^\s/\[\]()<>{}%]*)\s*BDC")
_HIDDEN, _PRINTED = 2, 4

logging.getLogger("pypdf").addHandler(logging.NullHandler())


class PdfFile:
    """A PDF file. `repaired` returns it as PDFium saves it, for when pypdf cannot read it."""

    def __init__(self, name: str, data: bytes, repaired: Callable[[], bytes]) -> None:
        self._name, self._digest = name, hashlib.sha256(data).digest()
        self._readers = (cache(lambda: _open(data)), cache(lambda: _open(repaired())))
        self.picture = lru_cache(maxsize=32)(self._picture)

    def _picture(self, number: int, removed: tuple[Quad, ...]) -> PdfPicture:
        """Returns a page, counted from 1, without the words in these areas. Raises `Problem`."""
        inputs = ("pdf vectors", self._digest, number, removed)
        return unpack(cached(inputs, lambda: self._packed(number, removed)))

    def _packed(self, number: int, removed: tuple[Quad, ...]) -> bytes:
        for reader in self._readers:
            try:
                areas = [Area(quad) for quad in removed]
                return pack(_PageCopier(self._name, reader()).picture(number, areas))
            except Problem:
                raise
            except Exception:  # pypdf raises errors of every kind on a damaged file.
                continue
        message = f"page {number} of {self._name} is damaged"
        raise Problem("syntax", message, "export or download the PDF again")


def _open(data: bytes) -> PdfReader:
    reader = PdfReader(io.BytesIO(data))
    if reader.is_encrypted:
        raise ValueError("encrypted")
    return reader


class _PageCopier:
    """Copies one page. Each page has its own, so that none depends on those copied before it."""

    def __init__(self, name: str, reader: PdfReader) -> None:
        self._name, self._reader, self._copier = name, reader, ObjectCopier()
        layers = entry(self._reader.root_object, "/OCProperties")
        self._hidden = {id(layer.get_object()) for layer in _hidden_layers(layers)}
        self._fonts: dict[int, tuple[Any, FontWidths]] = {}
        self._forms: dict[int, PdfObject] = {}
        self._areas: Sequence[Area] = ()
        self._budget = 0

    def picture(self, number: int, areas: Sequence[Area]) -> PdfPicture:
        if not 1 <= number <= (count := len(self._reader.pages)):
            hint = f"name a page from {self._name}#1 to {self._name}#{count}"
            raise Problem("bad-value", f"{self._name} has no page {number}", hint)
        page = self._reader.pages[number - 1]
        self._areas, self._budget = areas, MAX_CONTENT
        shown, to_page = _geometry(page)
        contents = entry(page, "/Contents", [])
        streams = (s.get_object() for s in (contents if isinstance(contents, list) else [contents]))
        data = b"\n".join(self._read(s) for s in streams if isinstance(s, generic.StreamObject))
        box = numbers([shown.x, shown.y, shown.right, shown.bottom])
        entries: dict[str, Any] = {"Subtype": "/Form", "BBox": list(map(syntax, box))}
        resources = entry(page, "/Resources")
        drawn = self._rewritten(data, entries, resources, State(to_page), 0)
        forms = [(drawn or self._unchanged(data, entries, resources, 0), to_page)]
        forms += ((form, place.then(to_page)) for form, place in self._annotations(page))
        size = Box.around(map(to_page.apply, shown.corners)).size
        return PdfPicture(tuple(forms), size.box, tuple(area.is_used for area in areas))

    def _read(self, stream: Any) -> bytes:
        data: bytes = stream.get_data()
        self._budget -= len(data) + 100
        if self._budget < 0:
            message = f"a page of {self._name} has over {MAX_CONTENT // 10**6} MB of drawing"
            raise Problem("limit", message, "simplify its artwork, or save that as a picture")
        return data

    def _is_hidden(self, layer: Any) -> bool:
        if (members := entry(layer, "/OCGs")) is None:
            return id(layer) in self._hidden
        members = members if isinstance(members, list) else [members]
        off = [id(member.get_object()) in self._hidden for member in members] or [False]
        rules = {"/AllOn": any(off), "/AnyOff": not any(off), "/AllOff": not all(off)}
        return rules.get(entry(layer, "/P"), all(off))

    def _widths(self, font: Any) -> FontWidths:
        if id(font) not in self._fonts:
            self._fonts[id(font)] = font, FontWidths(font)
        return self._fonts[id(font)][1]

    def _rewritten(
        self, data: bytes, entries: dict[str, Any], resources: Any, state: State, depth: int
    ) -> PdfObject | None:
        """Returns a form of this content without what is removed, or None if nothing is."""
        has_text = b"BT" in data or b"Do" in data
        if not (self._hidden or (self._areas and has_text)) or depth > _MAX_NESTING:
            return None
        inner: dict[str, PdfObject] = {}

        def rewrite_form(form: Any, outer: State) -> Any:
            outer.to_page = _matrix(form).then(outer.to_page)
            own = entry(form, "/Resources", resources)
            new = self._rewritten(self._read(form), self._entries(form), own, outer, depth + 1)
            if new is None:
                return None
            inner[name := f"Rewritten{len(inner)}"] = new
            return generic.NameObject(f"/{name}")

        source = generic.DecodedStreamObject()
        source.set_data(data)
        content = generic.ContentStream(source, self._reader, "bytes")
        remover = Remover(
            self._areas, resources, state, self._is_hidden, self._widths, rewrite_form
        )
        content.operations = remover.rewritten(content.operations)
        if not remover.changed:
            return None
        form = self._unchanged(content.get_data(), entries, resources, depth)
        form.entries["Resources"].setdefault("XObject", {}).update(inner)
        return form

    def _unchanged(
        self, data: bytes, entries: dict[str, Any], resources: Any, depth: int
    ) -> PdfObject:
        """Returns a form of this content, with only the resources that it names."""
        data = _LAYER.sub(b"/Layer BMC", data)
        names = {generic.NameObject.unnumber(name) for name in set(_NAME.findall(data))}
        used: dict[str, dict[str, Any]] = {}
        for kind in (*_KINDS, "/Properties"):
            for name, value in entry(resources, kind, {}).items():
                key = plain_key(name)
                if b"/" + key.encode("latin-1") in names or key.startswith("Default"):
                    copy = {} if kind == "/Properties" else self._copy(value, resources, depth)
                    used.setdefault(kind[1:], {})[key] = copy
        entries = {**entries, "Resources": used, "Filter": "/FlateDecode"}
        return PdfObject(entries, zlib.compress(data, 3))

    def _copy(self, value: Any, outer: Any, depth: int) -> Any:
        form = value.get_object()
        if entry(form, "/Subtype") != "/Form":
            return self._copier.copy(value)
        if id(form) not in self._forms:
            # A form that draws itself draws nothing the second time.
            self._forms[id(form)] = PdfObject({"Subtype": "/Form", "BBox": ["0"] * 4}, b"")
            resources = entry(form, "/Resources", outer)
            copy = self._unchanged(self._read(form), self._entries(form), resources, depth + 1)
            self._forms[id(form)] = copy
        return self._forms[id(form)]

    def _entries(self, form: Any) -> dict[str, Any]:
        kept = (key for key in ("/BBox", "/Matrix", "/Group") if key in form)
        return {"Subtype": "/Form", **{key[1:]: self._copier.copy(form[key]) for key in kept}}

    def _annotations(self, page: Any) -> Iterator[tuple[PdfObject, Matrix]]:
        """Yields the drawing of each stamp, note or filled field that is printed, and its place."""
        for reference in entry(page, "/Annots", []):
            note = reference.get_object()
            form = entry(entry(note, "/AP"), "/N")
            if not isinstance(form, generic.StreamObject):
                form = entry(form, str(entry(note, "/AS")))
            printed = int(entry(note, "/F", 0)) & (_HIDDEN | _PRINTED) == _PRINTED
            if printed and entry(form, "/BBox") and not self._is_hidden(entry(note, "/OC")):
                own = Box.around(map(_matrix(form).apply, _box(form["/BBox"]).corners))
                if min(own.size) > 0:
                    entries, resources = self._entries(form), entry(form, "/Resources")
                    copy = self._unchanged(self._read(form), entries, resources, 0)
                    yield copy, Matrix.between(own, _box(note["/Rect"]))


def _hidden_layers(layers: Any) -> list[Any]:
    usual = entry(layers, "/D")
    if entry(usual, "/BaseState") == "/OFF":
        return [each for each in entry(layers, "/OCGs", []) if each not in entry(usual, "/ON", [])]
    return list(entry(usual, "/OFF", []))


def _matrix(form: Any) -> Matrix:
    return Matrix(*numbers(entry(form, "/Matrix", [])))


def _box(edges: Any) -> Box:
    left, bottom, right, top = numbers(edges)[:4]
    return Box.around([(left, bottom), (right, top)])


def _geometry(page: Any) -> tuple[Box, Matrix]:
    """Returns the part of a page that is shown, and its transform to millimetres as it is shown."""
    media = _box(entry(page, "/MediaBox", [0, 0, 612, 792]))
    crop = _box(page["/CropBox"]) if entry(page, "/CropBox") else media
    shown = media
    if crop.overlaps(media):
        left, bottom = max(crop.x, media.x), max(crop.y, media.y)
        right, top = min(crop.right, media.right), min(crop.bottom, media.bottom)
        shown = Box(left, bottom, right - left, top - bottom)
    if min(shown.size) <= 0:
        raise ValueError("a page of no size")
    turned = Matrix(PT, 0, 0, -PT).then(Matrix.turn(int(entry(page, "/Rotate", 0)) // 90 * 90))
    x, y, _, _ = Box.around(map(turned.apply, shown.corners))
    return shown, turned.then(Matrix.move(-x, -y))
