"""Reads the paragraphs and tables of one part of a Word file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from kitpress.content.serialize import Files
from kitpress.importer.rules.document import (
    Block,
    Contents,
    Footnote,
    Inline,
    Note,
    Paragraph,
    Run,
    Table,
    paragraphs,
)
from kitpress.importer.rules.docx.overlays import OverlayFinder
from kitpress.importer.rules.docx.package import Package, number, value
from kitpress.importer.rules.docx.pictures import PictureReader
from kitpress.importer.rules.docx.styles import Numbering, Properties, Styles

_IGNORED = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "tblPr", "sectPr", "rt")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_TAGS = {"superscript": "sup", "subscript": "sub"}
_SYMBOLS = {
    "symbol": ("\xa7\xa8\xa9\xaa\xab\xac\xad\xae\xaf\xb1\xb3\xa3\xb4\xb7", "♣♦♥♠↔←↑→↓±≥≤×•"),
    "wingdings": ("JLlno\xa7\xab\xdf\xe0\xe1\xe2\xe7\xe8\xf0\xfb\xfc", "☺☹●■□▪★←→↑↓←→⇨✗✓"),
}
"""For each font of symbols: the codes of its usual signs, and those signs in Unicode."""
_FIELD_LINK = re.compile(r'\s*(?:(REF|HYPERLINK\s+\\l)|HYPERLINK)\s+"?([^\s"]+)')
_WEB = ("http://", "https://", "mailto:")
_MAX_SPAN = 63

FindNote = Callable[[str, str], list[Block]]
"""Returns the blocks of a `footnote` or an `endnote`, by its id."""


class BodyReader:
    """Reads the document's main text, or its footnotes."""

    def __init__(
        self,
        package: Package,
        part: str,
        styles: Styles,
        files: Files,
        find_note: FindNote,
        overlays: OverlayFinder,
    ) -> None:
        self._package, self._styles, self._find_note = package, styles, find_note
        self._numbering, self._addresses = Numbering(package), package.addresses(part)
        self._pictures = PictureReader(package, part, files)
        self._overlays = overlays
        self._fields: list[str] = []
        """The instruction of each field that has begun and not ended."""
        self._boxes: list[Block] = []
        self._last_words = ""
        self._drop_cap = ""

    def blocks(self, parent: Element) -> list[Block]:
        found: list[Block] = []
        self._pictures.add_overlays(self._overlays.find(parent))
        for child in parent:
            for block in self._block(child):
                if not (isinstance(block, Contents) and found and isinstance(found[-1], Contents)):
                    found.append(block)
        return found

    def _block(self, element: Element) -> list[Block]:
        if element.tag == "p":
            return self._paragraph(element)
        if element.tag == "tbl":
            return self._table(element)
        if element.tag == "altChunk":
            self._package.left_out["embedded document{s}"] += 1
        return [] if element.tag in _IGNORED else self.blocks(element)

    def _paragraph(self, element: Element) -> list[Block]:
        style = self._styles.of_paragraph(element)
        outer, self._boxes = self._boxes, []
        was_in_contents, left_out = self._in_contents(), dict(self._package.left_out)
        parts = list(self._inline(element, style, ""))
        boxes, self._boxes = self._boxes, outer
        if value(element, "pPr/framePr", "dropCap") in ("drop", "margin"):
            self._drop_cap = Paragraph(parts).text
            return boxes
        parts[:0], self._drop_cap = [Run(self._drop_cap)] * bool(self._drop_cap), ""
        label, depth = self._numbering.next_item(style)
        level = int(number(style.get("outlineLvl"), 9) + 1) % 10
        bookmarks = [mark.get("name", "") for mark in element.iter("bookmarkStart")]
        paragraph = Paragraph(parts, level, label, depth, style.get("name") == "title", bookmarks)
        paragraph.is_centred = style.get("jc") == "center"
        self._note_places(paragraph, left_out)
        is_entry = was_in_contents and not level and (self._in_contents() or _is_linked(paragraph))
        if is_entry or self._in_contents() or re.fullmatch(r"toc \d", style.get("name", "")):
            return [Contents(), *boxes]
        if paragraph.is_blank:
            return boxes
        return [Note([paragraph]) if "quote" in style.get("name", "") else paragraph, *boxes]

    def _note_places(self, paragraph: Paragraph, before: dict[str, int]) -> None:
        """Records where things were left out, if the counts have grown since `before`."""
        self._last_words = " ".join(paragraph.text.split()[:6])[:40] or self._last_words
        for what, count in self._package.left_out.items():
            if count > before.get(what, 0) and self._last_words:
                self._package.places.setdefault(what, {})[self._last_words] = None

    def _in_contents(self) -> bool:
        return any(field.split()[:1] == ["TOC"] for field in self._fields[:3])

    def _table(self, element: Element) -> list[Block]:
        rows = []
        for row in _children(element, "tr"):
            cells: list[list[Block]] = [[] for _ in range(_span(row, "trPr/gridBefore", 0))]
            for cell in _children(row, "tc"):
                cells += [self.blocks(cell), *([] for _ in range(_span(cell, "tcPr/gridSpan") - 1))]
            rows += [cells] if any(cells) else []
        if len(rows) == 1 and len(filled := [cell for cell in rows[0] if cell]) == 1:
            return [Note(filled[0])]
        if not rows:
            return []
        first = [run for cell in rows[0] for each in paragraphs(cell) for run in each.runs]
        fills = [value(row, "tc/tcPr/shd", "fill") for row in _children(element, "tr")]
        is_marked = element.find("tr/trPr/tblHeader") is not None or fills.count(fills[0]) == 1
        is_words = all(len(run.text) < 40 and not run.text.strip().isdigit() for run in first)
        looks_so = all(run.bold for run in first) or (is_words and len(rows[0]) > 2)
        return [Table(rows, len(rows) > 1 and bool(first) and (is_marked or looks_so))]

    def _inline(self, parent: Element, style: Properties, link: str) -> Iterator[Inline]:
        for child in parent:
            if child.tag == "r":
                yield from self._run(child, self._styles.of_run(child, style), link)
            elif child.tag == "hyperlink":
                address = self._addresses.get(child.get("id", ""), "")
                address = address if address.startswith(_WEB) else ""
                anchor = child.get("anchor")
                yield from self._inline(child, style, address + (f"#{anchor}" if anchor else ""))
            elif child.tag == "fldSimple":
                yield from self._inline(child, style, _field_link(child.get("instr", "")))
            elif child.tag not in _IGNORED:
                if child.tag == "oMath":
                    self._package.left_out["layout{s} of an equation, whose text is kept"] += 1
                yield from self._inline(child, style, link)

    def _run(self, run: Element, style: Properties, link: str) -> Iterator[Inline]:
        for child in run:
            if child.tag == "fldChar":
                kind = child.get("fldCharType")
                self._fields += [""] if kind == "begin" else []
                if kind == "end" and self._fields:
                    self._fields.pop()
            elif child.tag == "instrText" and self._fields:
                self._fields[-1] = (self._fields[-1] + (child.text or ""))[:2000]
            elif child.tag in ("footnoteReference", "endnoteReference"):
                if note := self._find_note(
                    child.tag.removesuffix("Reference"), child.get("id", "")
                ):
                    yield Footnote(note)
            elif child.tag in ("drawing", "pict", "object"):
                yield from self._pictures.read(child)
                drawn = filter(self._pictures.is_drawn, child.iter("wsp"))
                labels = {box for shape in drawn for box in shape.iter("txbxContent")}
                boxes = (self.blocks(b) for b in _children(child, "txbxContent") if b not in labels)
                self._boxes += [Note(blocks) for blocks in boxes if blocks]
            elif child.tag in ("AlternateContent", "Choice"):
                yield from self._run(child, style, link)
            elif child.tag == "ruby":
                yield from self._inline(child, style, link)
            elif (text := self._text(child, value(run, "rPr/rFonts", "ascii"))) and style.get(
                "vanish"
            ):
                self._package.left_out["piece{s} of hidden text"] += bool(text.strip())
            elif text:
                yield _styled(text, style, link or _field_link("".join(self._fields[-1:])))

    def _text(self, element: Element, font: str) -> str:
        if element.tag == "sym":
            code = int(element.get("char", "0")[:4], 16)
            text, font = chr(0xF000 | code & 0xFF), element.get("font", "")
        elif element.tag == "t":
            text = re.sub(r"[\n\r\x85\u2028\u2029]", " ", element.text or "")
        else:
            return _CHARACTERS.get(element.tag, "")

        def symbol(found: re.Match[str]) -> str:
            signs = dict(zip(*_SYMBOLS.get(font.lower(), ("", "")), strict=True))
            known = signs.get(chr(ord(found[0]) & 0xFF), "")
            self._package.left_out["sign{s} from a font of symbols, printed as □"] += not known
            return known or "□"

        return unicodedata.normalize("NFC", re.sub("[\uf000-\uf0ff]", symbol, text))


def _styled(text: str, style: Properties, link: str) -> Run:
    is_struck = style.get("strike") or style.get("dstrike")
    return Run(
        text,
        bold=bool(style.get("b")),
        italic=bool(style.get("i")),
        tag="del" if is_struck else _TAGS.get(style.get("vertAlign", ""), ""),
        link=link,
        size=number(style.get("sz"), 20) / 2,
        underlined=bool(style.get("u")) and not link,
    )


def _is_linked(paragraph: Paragraph) -> bool:
    return any(run.link.startswith("#") for run in paragraph.runs)


def _field_link(instruction: str) -> str:
    found = _FIELD_LINK.match(instruction)
    if found and (found[1] or found[2].startswith(_WEB)):
        return "#" * bool(found[1]) + found[2]
    return ""


def _span(element: Element, path: str, default: int = 1) -> int:
    return min(_MAX_SPAN, int(number(value(element, path), default)))


def _children(parent: Element, tag: str) -> Iterator[Element]:
    """Yields the outermost elements with a tag, whatever they are wrapped in."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag not in _IGNORED:
            yield from _children(child, tag)
