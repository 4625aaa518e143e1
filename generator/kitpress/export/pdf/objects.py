"""Writes a PDF file one object at a time. This is the only use of reportlab's private names.

reportlab's canvas would hold three copies of the file in memory, and list a font that it does not
embed.
"""

from __future__ import annotations

from collections.abc import Callable
from hashlib import sha256
from typing import IO, Any

from kitpress.export.pdf.resources import PdfDict, PdfString, Reference, Stream

_HEADER = b"%%PDF-%b\n%%\xe2\xe3\xcf\xd3\n"


def load_pdf_library() -> Any:
    """Returns reportlab's module of PDF objects. It takes 25 ms to load, so `check` does not."""
    from reportlab.pdfbase import pdfdoc

    return pdfdoc


class ObjectWriter:
    """Writes PDF objects, calling `on_reference` the first time that each name is referred to."""

    def __init__(self, file: IO[bytes], on_reference: Callable[[str], None], version: str) -> None:
        self._pdf = load_pdf_library()
        self._doc = self._pdf.PDFDocument(invariant=1)
        self._file, self._on_reference = file, on_reference
        self._digest = sha256()
        self._length = 0
        self._write(_HEADER % version.encode())
        # reportlab numbers a dictionary of fonts before all else.
        self.put(self._pdf.BasicFonts, {})

    def put(self, name: str, content: PdfDict | Stream) -> None:
        """Writes the object of this name."""
        self._number(name)
        body = self._pdf.PDFIndirectObject(name, self._object(content)).format(self._doc)
        self._doc.idToOffset[name] = self._length
        # A picture is named by a hash of its data, which need not be hashed again for the ID.
        is_picture = isinstance(content, Stream) and content.entries.get("Subtype") == "/Image"
        self._write(body, name.encode() if is_picture else body)

    def put_plain(self, name: str, content: PdfDict | Stream) -> Reference:
        """Like `put`, for an object with no other inside it. It is several times quicker."""
        self._number(name)
        number = self._doc.idToObjectNumberAndVersion[name][0]
        if isinstance(content, Stream):
            head = self._syntax({**content.entries, "Length": len(content.data)})
            body = b"%b\nstream\n%b\nendstream" % (head.encode(), content.data)
        else:
            body = self._syntax(content).encode()
        self._doc.idToOffset[name] = self._length
        self._write(b"%d 0 obj\n%b\nendobj\n" % (number, body))
        return Reference(name)

    def _syntax(self, value: object) -> str:
        if isinstance(value, Reference):
            return str(self._value(value).decode())
        if isinstance(value, PdfString):
            plain = value.text.isascii()
            data = value.text.encode("ascii" if plain else "utf-16-be", "replace")
            return f"<{'' if plain else 'feff'}{data.hex()}>"
        if isinstance(value, dict):
            return f"<<{''.join(f'/{key} {self._syntax(item)}' for key, item in value.items())}>>"
        if isinstance(value, list):
            return f"[{' '.join(map(self._syntax, value))}]"
        return f"{value:.4f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)

    def add(self, content: PdfDict | Stream) -> Reference:
        """Writes an object that needs no name of its own."""
        name = f"object {self._doc.objectcounter}"
        self.put(name, content)
        return Reference(name)

    def close(self, catalog: PdfDict, info: PdfDict) -> None:
        self.put("catalog", catalog)
        self.put("info", info)
        names = list(self._doc.numberToId.values())
        table = self._pdf.PDFCrossReferenceTable()
        table.addsection(0, names)
        identifier = f"<{self._digest.hexdigest()[:32]}>"
        trailer = self._pdf.PDFTrailer(
            startxref=self._length,
            Size=len(names) + 1,
            Root=self._pdf.PDFObjectReference("catalog"),
            Info=self._pdf.PDFObjectReference("info"),
            ID=f"[{identifier}{identifier}]",
        )
        self._write(table.format(self._doc) + trailer.format(self._doc))

    def _write(self, data: bytes, identity: bytes = b"") -> None:
        self._file.write(data)
        self._digest.update(identity or data)
        self._length += len(data)

    def _number(self, name: str) -> bool:
        """Gives a name its object number. Returns False if it had one already."""
        if name in self._doc.idToObject:
            return False
        self._doc.Reference(None, name)
        return True

    def _object(self, content: PdfDict | Stream) -> Any:
        if isinstance(content, Stream):
            return self._pdf.PDFStream(self._object(content.entries), content.data)
        return self._pdf.PDFDictionary({key: self._value(item) for key, item in content.items()})

    def _value(self, value: object) -> Any:
        if isinstance(value, str):
            return value.encode()
        if isinstance(value, Reference):
            if self._number(value.name):
                self._on_reference(value.name)
            return b"%d %d R" % self._doc.idToObjectNumberAndVersion[value.name]
        if isinstance(value, PdfString):
            return self._pdf.PDFString(value.text.encode("utf-8", "replace").decode())
        if isinstance(value, Stream) or (isinstance(value, dict) and "Type" in value):
            return self._value(self.add(value))
        if isinstance(value, dict):
            return self._object(value)
        if isinstance(value, list):
            return self._pdf.PDFArrayCompact(map(self._value, value))
        return value
