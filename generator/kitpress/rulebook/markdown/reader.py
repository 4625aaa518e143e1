"""Reads the tree of a Markdown file as sections and blocks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from kitpress.content import MappingNode, Scalar, SequenceNode, Value, read_yaml
from kitpress.findings import Findings, Origin
from kitpress.rulebook.markdown.cell_spans import spread_cells
from kitpress.rulebook.markdown.paragraphs import has_words, parts, pictures_in, split_figures
from kitpress.rulebook.markdown.text import OTHER_TAG, TextWriter, picture_keys
from kitpress.rulebook.markdown.tokens import tokenize
from kitpress.rulebook.markdown.tree import Element, build_tree
from kitpress.rulebook.schema import NOTE_KINDS
from kitpress.rulebook.syntax import AnchorName, MarkdownText, Unprintable, css_length

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_ALERT = re.compile(r"\[!(\w+)\][+-]?\s*")
_PAGE_BREAK = re.compile(r"page[-_]?break|break-(?:before|after)\s*:\s*page", re.I)
_NOTE_CLASS = re.compile(r"\b(?:note|tip|warning|box|callout|highlight|alert|admonition)\b")
_ALIGNMENTS = {"left": "start", "center": "center", "right": "end"}
_MAX_KICKER = 60


def read_markdown(text: str, file: str, title: str, findings: Findings) -> SequenceNode:
    """Returns the sections. Drops a heading that only repeats the game's `title`."""
    blocks = list(_Reader(file, findings).flow(parts(build_tree(tokenize(text, file, findings)))))
    levels = [block.rank for block in blocks if isinstance(block, _HeadingNode)]
    lone_title = len(levels) > 1 and levels[0] < min(levels[1:])
    section_rank = min(levels[lone_title:], default=0)
    lower = sorted({level for level in levels if level > section_rank})
    sections, body = SequenceNode((), Origin(file)), SequenceNode((), Origin(file))
    sections.append(MappingNode([("body", body)], sections.at))
    for block in blocks:
        if isinstance(block, _HeadingNode) and block.rank <= section_rank:
            heading, body = block.pop("heading"), SequenceNode((), block.at)
            if str(heading).casefold() == title.casefold():
                keys = [("id", heading), *block.items(), ("body", body)]
            else:
                keys = [("title", heading), *block.items(), ("body", body)]
            sections.append(MappingNode(keys, block.at))
            continue
        if isinstance(block, _HeadingNode):
            block["level"] = Scalar(str(min(3, lower.index(block.rank) + 1)), block.at)
        body.append(block)
    return sections


class _HeadingNode(MappingNode):
    rank = 1


def _block(at: Origin, **keys: Value | str | None) -> MappingNode:
    """Returns a block with the keys that are not None."""
    given = ((key, value) for key, value in keys.items() if value is not None)
    return MappingNode(((k, Scalar(v, at) if type(v) is str else v) for k, v in given), at)  # type: ignore[misc]


class _Reader:
    def __init__(self, file: str, findings: Findings) -> None:
        self._file, self._findings = file, findings
        self._writer = TextWriter(file, findings)

    def _at(self, element: Element) -> Origin:
        return Origin(self._file, element.line)

    def flow(self, elements: Iterable[Element]) -> Iterator[Value]:
        for element in elements:
            at = self._at(element)
            if _PAGE_BREAK.search(element.attrs.get("class", "") + element.attrs.get("style", "")):
                yield _block(at, page_break="true")
            if element.tag in _HEADINGS:
                heading = self._heading(element)
                yield from [heading] if heading["heading"] else []
                yield from self._anchors(element.children, at)
                continue
            if name := element.attrs.get("id"):
                yield AnchorName(name, at)
            yield from self._blocks(element, at)

    def _blocks(self, element: Element, at: Origin) -> Iterator[Value]:
        classes = element.attrs.get("class", "")
        match element.tag:
            case "line":
                yield from self._paragraph(element, at)
            case "fence" if element.attrs["info"] == "kitpress":
                with self._findings.catching(at):
                    value = read_yaml("\n" * at.line + element.text, self._file, self._findings)
                    yield from value if isinstance(value, SequenceNode) else [value]
            case "definition" if "data:" in element.text:
                message, hint = "this picture is used nowhere", "show it with ![][its name]"
                self._findings.warning("ignored", message, at, hint)
            case "fence" | "pre" | "definition":
                yield self._writer.text([[element]], at)
            case "ul" | "ol":
                yield self._list(element, at)
            case "table":
                yield from self._table(element, at)
            case "footnote":
                text = self._flattened(element, at)
                yield _block(at, footnote=text, id=element.attrs["label"])
            case "summary" | "dt" | "caption":
                yield from self.flow(_marked(parts(element), "strong"))
            case "div" | "p" if "title" in classes:
                yield from self.flow(_marked(parts(element), "strong"))
            case "figcaption":
                yield from _aligned(self.flow(_marked(parts(element), "em")), "center")
            case "blockquote" | "note" | "aside":
                yield from self._note(element, at)
            case "div" if _NOTE_CLASS.search(classes):
                yield from self._note(element, at)
            case _:
                align = "center" if element.tag == "center" else _alignment(element)
                yield from _aligned(self.flow(_heading_first(element)), align)

    def _heading(self, element: Element) -> _HeadingNode:
        at = self._at(element)
        keys = _block(at, heading=self._flattened(element, at), id=element.attrs.get("id") or None)
        heading = _HeadingNode(keys.items(), at)
        heading.rank = int(element.tag[1])
        return heading

    def _anchors(self, elements: Sequence[Element], at: Origin) -> Iterator[Value]:
        for element in (inner for outer in elements for inner in outer.walk()):
            if element.opening and (name := element.attrs.get("name") or element.attrs.get("id")):
                yield AnchorName(name, at)

    def _paragraph(self, element: Element, at: Origin) -> Iterator[Value]:
        yield from self._anchors(element.children, at)
        before, words, after = split_figures(element)
        yield from map(self._figure, before)
        typed = "".join(child.text for child in words).strip()
        is_plain = all(child.tag in ("text", "softbreak") for child in words)
        text = self._writer.text([words], at)
        if typed in ("\\newpage", "\\pagebreak") and is_plain:
            yield _block(at, page_break="true")
        elif OTHER_TAG.fullmatch(typed) and is_plain:
            yield Unprintable(text, at)
        elif text:
            if before or after:
                text.former = self._writer.text([element.children], at).former
            yield text
        yield from map(self._figure, after)

    def _figure(self, picture: Element) -> MappingNode:
        at, keys = self._at(picture), picture_keys(picture)
        alt = [Element("literal", at.line, picture.attrs.get("alt", ""))]
        words = self._writer.text([alt if picture.opening else picture.children], at)
        sizes = {name: css_length(keys[name]) for name in ("width", "height") if name in keys}
        figure = _block(at, picture=MarkdownText(self._writer.source(picture), at))
        figure |= _block(at, **(keys | sizes))
        figure["alt" if picture.opening else "caption"] = words
        return figure

    def _flattened(self, element: Element, at: Origin) -> MarkdownText:
        """Returns all that an element holds as one text, with a line for each block."""
        return self._writer.text(list(_lines_of(element)), at)

    def _text_and_body(self, elements: list[Element], at: Origin) -> tuple[Value, Value | None]:
        """Returns the opening paragraphs of an item or a note as one text, and the other blocks."""
        lines = list(takewhile(lambda element: element.tag == "line", elements))
        if any("float" in picture_keys(picture) for picture in pictures_in(lines)):
            lines = []  # The picture must come before the text that runs beside it.
        words, body = [], SequenceNode((), at)
        for line in lines:
            before, kept, after = split_figures(line)
            words.append(kept)
            body += [*self._anchors(kept, at), *map(self._figure, before + after)]
        body += self.flow(elements[len(lines) :])
        text = self._writer.text(words, at)
        if body:
            text.former = self._writer.text([line.children for line in lines], at).former
        return text, body or None

    def _list(self, element: Element, at: Origin) -> MappingNode:
        items = SequenceNode((), at)
        for item in parts(element):
            inner = parts(item) if item.tag == "li" else [item]
            text, body = self._text_and_body(inner, self._at(item))
            items.append(_block(self._at(item), item=text, body=body) if body else text)
        start = element.attrs.get("start", "1")
        numbered = element.tag == "ol"
        return _block(
            at, list=items, start=(start if start.isdecimal() else "1") if numbered else None
        )

    def _note(self, element: Element, at: Origin) -> Iterator[Value]:
        inner, name = parts(element), element.attrs.get("info", "")
        if inner and inner[0].tag == "line":
            first, *others = inner[0].children
            if first.tag == "text" and (alert := _ALERT.match(first.text)):
                name = alert[1]
                inner[0].children = [replace(first, text=first.text[alert.end() :]), *others]
        word, _, title = (
            name.strip(" :{}").removeprefix(".").removeprefix("callout-").partition(" ")
        )
        kind = word.lower() if word.lower() in NOTE_KINDS else None
        title = (
            re.sub(r'^title="(.*)"$', r"\1", title.strip())
            if kind
            else f"{word.capitalize()} {title}"
        )
        label = self._writer.text([[Element("literal", at.line, title)]], at)
        text, body = self._text_and_body(inner, at)
        if text or body or label:
            yield _block(at, note=text, body=body, kind=kind, title=label or None)

    def _table(self, table: Element, at: Origin) -> Iterator[Value]:
        rows: list[list[Element]] = []
        for part in parts(table):
            for row in parts(part) if part.tag in ("thead", "tbody", "tfoot") else [part]:
                if row.tag == "tr":
                    rows.append(parts(row))
                else:
                    yield from self.flow([row])
        if not (rows := spread_cells([row for row in rows if row])):
            return
        yield from self._anchors([cell for row in rows for cell in row], at)
        align = [Scalar(_alignment(cell) or "auto", at) for cell in rows[0]]
        is_blank = not any(has_words(c.children) or pictures_in([c]) for c in rows[0])
        header = not is_blank and all(cell.tag == "th" for cell in rows[0] if cell.children)
        written = (
            SequenceNode(
                (self._flattened(cell, self._at(row[0])) for cell in row), self._at(row[0])
            )
            for row in rows[is_blank:]
        )
        yield _block(
            at, table=SequenceNode(written, at), header=str(header), align=SequenceNode(align, at)
        )


def _lines_of(element: Element) -> Iterator[list[Element]]:
    for part in parts(element):
        if part.tag == "line":
            is_item = element.tag == "li"
            yield [Element("text", part.line, "• ")] * is_item + part.children
        else:
            yield from [[part]] if part.text else _lines_of(part)


def _heading_first(element: Element) -> list[Element]:
    """Returns an element's parts. A label over its heading goes under it, to be in its section."""
    inner = parts(element)
    if element.opening and len(inner) > 1 and inner[0].opening and inner[1].tag in _HEADINGS:
        label = parts(inner[0])
        short = sum(len(each.text) for each in inner[0].walk()) < _MAX_KICKER
        if short and inner[0].tag in ("div", "p") and [each.tag for each in label] == ["line"]:
            return [inner[1], *_marked(label, "em"), *inner[2:]]
    return inner


def _marked(elements: list[Element], tag: str) -> Iterator[Element]:
    for each in elements:
        marked = [Element(tag, each.line, children=each.children)]
        yield replace(each, children=marked) if each.tag == "line" else each


def _alignment(element: Element) -> str:
    return _ALIGNMENTS.get(element.style("text-align") or element.style("align"), "")


def _aligned(blocks: Iterable[Value], align: str) -> Iterator[Value]:
    for block in blocks:
        if isinstance(block, MarkdownText):
            block.align = block.align or align
        yield block
