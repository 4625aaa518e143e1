"""Opens the parts of a DOCX file within a workbook's limits, and counts what is left out."""

from __future__ import annotations

import io
import posixpath
import zipfile
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from kitpress.content import limits
from kitpress.content.xlsx_parts import XlsxParts
from kitpress.findings import Origin

MAX_ELEMENTS = 1_000_000
_MAX_DEPTH = 128


class Package:
    """A DOCX file. The names of its elements and attributes are given without namespaces."""

    def __init__(self, data: bytes, file: str) -> None:
        archive, self._at = zipfile.ZipFile(io.BytesIO(data)), Origin(file)
        entries = archive.infolist()
        text = sum(entry.file_size for entry in entries if "media/" not in entry.filename)
        whole = sum(entry.file_size for entry in entries)
        for size, limit in ((text, limits.UNPACKED_BYTES), (whole, limits.PADDED_BYTES)):
            if size > limit:
                message = f"this document unpacks to more than {limit // limits.MEGABYTE} MB"
                raise limits.exceeded(message, self._at)
        self.parts = XlsxParts(archive, self._at)
        self.main = next(
            k.part for k in self.parts.links("").values() if k.kind == "officeDocument"
        )
        self.left_out: Counter[str] = Counter()
        """How many things of each kind are left out. `{s}` marks the kind's plural."""
        self.places: dict[str, dict[str, None]] = {}
        """For each kind that is left out, the first words of the paragraphs near it."""
        self.overlaid: list[str] = []
        """The pictures over which floating shapes were drawn."""
        self._elements = self._copied = 0

    def count_copy(self, size: int) -> None:
        """Counts a picture that is copied into a diagram. Raises `Problem` past the limit."""
        self._copied += size
        if self._copied > limits.PADDED_BYTES:
            most = limits.PADDED_BYTES // limits.MEGABYTE
            raise limits.exceeded(f"this document's diagrams hold more than {most} MB", self._at)

    def linked(self, kind: str) -> list[str]:
        """Returns the names of the document's parts of one kind, such as `styles`."""
        links = self.parts.links(self.main).values()
        return [link.part for link in links if link.kind == kind and link.part in self.parts]

    def first(self, kind: str) -> Element:
        """Returns the document's part of one kind, or an empty element."""
        return next(map(self.xml, self.linked(kind)), Element(kind))

    def addresses(self, part: str) -> dict[str, str]:
        """Returns the targets of a part's links as they are written, by id."""
        folder, file = posixpath.split(part)
        table = posixpath.join(folder, "_rels", f"{file}.rels")
        links = self.xml(table) if table in self.parts else ()
        return {link.get("Id", ""): link.get("Target", "") for link in links}

    def xml(self, part: str) -> Element:
        data, builder, depth = self.parts.read(part), TreeBuilder(), 0
        self._elements += data.count(b"<") - data.count(b"</")
        if self._elements > MAX_ELEMENTS:
            raise limits.exceeded(f"this document has more than {MAX_ELEMENTS:,} parts", self._at)

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            if (depth := depth + 1) > _MAX_DEPTH:
                raise limits.exceeded("this document's tables are nested too deep", self._at)
            builder.start(_local(name), {_local(key): value for key, value in attributes.items()})

        def end(name: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(_local(name))

        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, _refuse_doctype
        parser.Parse(data, True)
        return builder.close()


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_doctype(*declaration: object) -> None:
    raise ValueError("Word writes no DOCTYPE")


def outermost(parent: Element, *tags: str) -> Iterator[Element]:
    """Yields the outermost elements with these tags, but none in a text box or deleted."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in ("txbxContent", "Fallback", "del"):
            yield from outermost(child, *tags)


def value(element: Element, path: str, attribute: str = "val") -> str:
    """Returns an attribute of the first element at a path, or ""."""
    found = element.find(path)
    return "" if found is None else found.get(attribute, "")


def number(text: str | None, default: float = 0) -> float:
    """Returns a number from an attribute, or the default if it is missing or absurd."""
    try:
        found = float(text or "")
    except ValueError:
        return default
    return found if abs(found) < limits.NUMBER else default
