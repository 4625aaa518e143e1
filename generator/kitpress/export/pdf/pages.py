"""Writes encoded pages, their resources and their bookmarks into a PDF file."""

from __future__ import annotations

from collections.abc import Iterator
from typing import IO, NamedTuple

from kitpress.export.cache import BoundedCache
from kitpress.export.pdf.fonts import embedded
from kitpress.export.pdf.objects import ObjectWriter
from kitpress.export.pdf.resources import (
    PdfDict,
    PdfString,
    Reference,
    Resources,
    Stream,
    deflated,
    resource_dictionary,
)
from kitpress.export.pdf.structure import Structure, rectangle
from kitpress.scene import PT, Encoded, Node, Page, Size


def page_setup(size: Size) -> bytes:
    """Returns the operator after which a page is drawn in millimetres, from its top left."""
    return b"%.7f 0 0 %.7f 0 %.4f cm\n" % (1 / PT, -1 / PT, size.height / PT)


class EncodedPage(NamedTuple):
    """A page with its operators, and the entries that its links and tags add to its dictionary."""

    page: Page
    encoded: Encoded
    tag_entries: PdfDict

    def compressed(self) -> Stream:
        page, encoded, _ = self
        return deflated({}, encoded.as_page or page_setup(page.size) + encoded.operators, level=1)


class PdfWriter:
    """Writes pages one at a time, each with the resources that it is the first to use."""

    def __init__(
        self, file: IO[bytes], resources: Resources, grey: bool, version: str = "1.7"
    ) -> None:
        self._resources = resources
        self._blending = "/DeviceGray" if grey else "/DeviceRGB"
        self._needed: list[str] = []
        self._fonts: list[str] = []
        self._objects = ObjectWriter(file, self._needed.append, version)
        self._pages: list[Reference] = []
        self._dictionaries: BoundedCache[frozenset[str], Reference] = BoundedCache(
            lambda names: self._objects.add(resource_dictionary(names)), 256
        )
        self._bookmarks: list[tuple[int, str, Reference]] = []
        self._structure = Structure()

    def read_tags(self, page: Page, index: int) -> tuple[Node, PdfDict]:
        """Collects a page's links and structure. Returns the scene to encode, and its entries."""
        return self._structure.add(page, Reference(f"page {index}"))

    def add(self, ready: EncodedPage, contents: Stream, *, boxed: bool = False) -> None:
        """Writes a page. With `boxed`, a page with no trim box gets one of its full size."""
        page, encoded, tag_entries = ready
        height = page.size.height
        entries: PdfDict = {
            "Type": "/Page",
            "Parent": Reference("pages"),
            "MediaBox": rectangle(page.size.box, height),
            "Resources": self._dictionaries[encoded.resources],
            "Contents": self._objects.put_plain(f"drawn {len(self._pages)}", contents),
            **tag_entries,
        }
        if encoded.as_page:  # The copied page's size, to its last figure.
            entries["MediaBox"] = "[0 0 {:.9g} {:.9g}]".format(*(side / PT for side in page.size))
        elif page.trim or boxed:
            entries["TrimBox"] = rectangle(page.trim or page.size.box, height)
        if page.bleed and not encoded.as_page:
            entries["BleedBox"] = rectangle(page.bleed, height)
        if self._resources.transparent(encoded.resources):
            entries["Group"] = {"S": "/Transparency", "CS": self._blending}
        self._pages.append(name := Reference(f"page {len(self._pages)}"))
        self._objects.put_plain(name.name, entries)
        self._bookmarks += ((depth, title, name) for depth, title in page.bookmarks)
        while self._needed:
            self._put_resource(self._needed.pop())

    def close(self, catalog: PdfDict, info: PdfDict) -> None:
        # Fonts come last, when all their glyphs are known.
        for name in self._fonts:
            self._objects.put(name, embedded(self._resources.fonts[name]))
        tree = {"Type": "/Pages", "Kids": self._pages, "Count": len(self._pages)}
        self._objects.put("pages", tree)
        catalog = {"Type": "/Catalog", "Pages": Reference("pages"), **catalog}
        for name, entries in self._structure.objects():
            self._objects.put_plain(name, entries)
        catalog |= self._structure.catalog()
        if self._bookmarks:
            for name, entries in _outline(self._bookmarks):
                self._objects.put(name, entries)
            catalog["Outlines"] = Reference("outline")
        self._objects.close(catalog, info)

    def _put_resource(self, name: str) -> None:
        if name in self._resources.fonts:
            self._fonts.append(name)
        elif name != "pages" and not name.startswith("link "):
            content = self._resources.objects[name].content
            is_form = isinstance(content, Stream) and content.entries.get("Subtype") == "/Form"
            is_plain = is_form and not self._resources.has_copies
            (self._objects.put_plain if is_plain else self._objects.put)(name, content)


def _outline(bookmarks: list[tuple[int, str, Reference]]) -> Iterator[tuple[str, PdfDict]]:
    """Yields the objects of the bookmark tree, with every branch open."""
    items: dict[str, PdfDict] = {"outline": {"Type": "/Outlines"}}
    trail = [(-1, "outline")]
    for index, (depth, title, page) in enumerate(bookmarks):
        while len(trail) > 1 and trail[-1][0] >= depth:
            trail.pop()
        name, parent = f"bookmark {index}", items[trail[-1][1]]
        items[name] = {
            "Title": PdfString(title),
            "Parent": Reference(trail[-1][1]),
            "Dest": [page, "/Fit"],
        }
        if last := parent.get("Last"):
            items[name]["Prev"], items[last.name]["Next"] = last, Reference(name)
        parent.setdefault("First", Reference(name))
        parent["Last"] = Reference(name)
        for _, ancestor in trail:
            items[ancestor]["Count"] = items[ancestor].get("Count", 0) + 1
        trail.append((depth, name))
    yield from items.items()
