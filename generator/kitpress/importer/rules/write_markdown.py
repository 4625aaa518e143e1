"""Writes paragraphs, tables and pictures as Markdown, in which the author's text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from urllib.parse import quote

from kitpress.importer.rules.document import (
    Block,
    Footnote,
    Inline,
    Note,
    Paragraph,
    Picture,
    Run,
    Table,
    paragraphs,
)

_SPECIAL = re.compile(
    r"[\\`*{}\[\]|~]|<(?=\S)|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|:(?=[\w-]+:|:)|!$|(?<= )#(?=#*$)"
)
_LINE_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[#>=+-]))", re.MULTILINE)
_LIST_NUMBER = re.compile(r"\d{1,9}[.)]")
_CONTENTS = "```kitpress\ncontents: true\n```"


def escape(text: str) -> str:
    """Returns Markdown that prints this text, within a line."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def write_markdown(blocks: Sequence[Block]) -> str:
    """Returns the text of `rules.md`. A heading of level 1 becomes `##`, as `#` is the title."""
    writer = _Writer(blocks)
    body = writer.blocks(blocks)
    notes = (f"[^{number}]: {text}" for number, text in enumerate(writer.footnotes, 1))
    return "\n\n".join([body, *notes]) + "\n"


class _Writer:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.footnotes: list[str] = []
        linked = {run.link[1:] for paragraph in paragraphs(blocks) for run in paragraph.runs}
        headings = (block for block in blocks if isinstance(block, Paragraph) and block.level)
        self._ids = {
            bookmark: f"section-{number}"
            for number, heading in enumerate(headings, 1)
            for bookmark in heading.bookmarks
            if bookmark in linked
        }

    def blocks(self, blocks: Sequence[Block]) -> str:
        written: list[str] = []
        items: list[tuple[int, int]] = []  # The depth and indent of each open item of a list.
        for block in blocks:
            if isinstance(block, Paragraph) and block.label and not block.level:
                is_first = not items
                while items and items[-1][0] >= block.depth:
                    items.pop()
                indent = items[-1][1] if items else 0
                marker, text = self._item(block)
                # A list that starts past 1 cannot follow a line of text directly.
                is_tight = not is_first and marker in ("- ", "1. ", "1) ")
                is_tight |= bool(marker) and written[-1:] != [] and _follows(written[-1], indent)
                margin = " " * (indent + len(marker))
                lines = " " * indent + marker + text.replace("\n", "\n" + margin)
                written += ["\n" if is_tight else "\n\n", lines]
                items += [(block.depth, len(margin))] if marker else []
            elif text := self._block(block):
                written += ["\n\n", text]
                items.clear()
        return "".join(written[1:])

    def _item(self, item: Paragraph) -> tuple[str, str]:
        """Returns a marker and text. Markdown has no marker such as `b)`, so that becomes text."""
        text = self._lines(item.parts)
        if item.label == "-" or _LIST_NUMBER.fullmatch(item.label):
            return f"{item.label} ", text
        return "", self._lines([Run(item.label, bold=True), Run(" "), *item.parts])

    def _block(self, block: Block) -> str:
        if isinstance(block, Paragraph):
            return self._heading(block) if block.level else self._lines(block.parts)
        if isinstance(block, Table):
            return "\n".join(self._table(block))
        if isinstance(block, Note):
            return "\n".join(f"> {line}".rstrip() for line in self.blocks(block.blocks).split("\n"))
        return _CONTENTS

    def _heading(self, heading: Paragraph) -> str:
        label = [Run(f"{heading.label} ")] if heading.label not in ("", "-") else []
        parts = [Run(part.text) if isinstance(part, Run) else part for part in heading.parts]
        text = " ".join(self._inline([*label, *parts]).split())
        name = next(filter(None, map(self._ids.get, heading.bookmarks)), "")
        return f"{'#' * min(6, heading.level + 1)} {text}" + (f" {{#{name}}}" if name else "")

    def _table(self, table: Table) -> Iterator[str]:
        width = max(map(len, table.rows))
        rows = [[self._cell(cell) for cell in row] for row in table.rows]
        header = rows.pop(0) if table.has_header else []
        for row in (header, ["---"] * width, *rows):
            yield f"| {' | '.join([*row, *[''] * (width - len(row))])} |"

    def _cell(self, blocks: Sequence[Block]) -> str:
        lines = (
            self._inline([Run(f"{'•' if each.label == '-' else each.label} "), *each.parts])
            for each in paragraphs(blocks)
        )
        return "<br>".join(filter(None, lines)).replace("\n", "<br>")

    def _lines(self, parts: Sequence[Inline]) -> str:
        return _LINE_START.sub(r"\1\\", self._inline(parts)).replace("\n", "\\\n")

    def _inline(self, parts: Sequence[Inline]) -> str:
        merged = _merged(parts)
        written = []
        for index, part in enumerate(merged):
            if isinstance(part, Run):
                before, after = merged[max(0, index - 1) : index], merged[index + 1 : index + 2]
                written.append(self._run(part, before, after))
            elif isinstance(part, Footnote):
                self.footnotes.append("")
                number = len(self.footnotes)
                self.footnotes[number - 1] = self.blocks(part.blocks).replace("\n", "\n    ")
                written.append(f"[^{number}]")
            else:
                written.append(_picture(part))
        lines = (re.sub(r"[ \t]+", " ", line).strip() for line in "".join(written).split("\n"))
        return "\n".join(filter(None, lines))

    def _run(self, run: Run, before: Sequence[Inline], after: Sequence[Inline]) -> str:
        core = run.text.strip()
        if not core:
            return run.text
        start, _, end = run.text.partition(core)
        text = escape(core)
        if before and not start and text[0] in "(:" and isinstance(before[0], Footnote):
            text = text if text[0] == "\\" else "\\" + text
        tags = [run.tag] * bool(run.tag)
        is_clear = (start or _is_apart(before, -1, core[0])) and (
            end or _is_apart(after, 0, core[-1])
        )
        if is_clear:
            stars = "*" * (2 * run.bold + run.italic)
            text = f"{stars}{text}{stars}"
        else:
            tags += ["b"] * run.bold + ["i"] * run.italic
        for tag in tags:
            text = f"<{tag}>{text}</{tag}>"
        if address := self._address(run.link):
            text = f"[{text}]({address})"
        return start + text + end

    def _address(self, link: str) -> str:
        if link.startswith("#"):
            return f"#{self._ids[link[1:]]}" if link[1:] in self._ids else ""
        return quote(link, safe="%/:?#&=@+,;~")


def _follows(item: str, indent: int) -> bool:
    """Returns whether the last item written is a numbered one, at this indent or deeper."""
    return bool(re.match(rf" {{{indent}}}(\d+[.)]| +(-|\d+[.)])) ", item))


def _is_apart(neighbours: Sequence[Inline], edge: int, own: str) -> bool:
    """Returns whether asterisks work between a character and the run beside it."""
    if not neighbours or not isinstance(other := neighbours[0], Run):
        return True
    is_plain = not (other.bold or other.italic)
    return other.text[edge].isspace() or (is_plain and own.isalnum() and other.text[edge] != "*")


def _merged(parts: Sequence[Inline]) -> list[Inline]:
    """Joins neighbouring runs that are written alike."""
    merged: list[Inline] = []
    filled = (part for part in parts if not isinstance(part, Run) or part.text)
    for style, group in groupby(filled, lambda part: isinstance(part, Run) and part[1:5]):
        alike = list(group)
        if isinstance(first := alike[0], Run) and style:
            alike = [first._replace(text="".join(r.text for r in alike if isinstance(r, Run)))]
        merged += alike
    return merged


def _picture(picture: Picture) -> str:
    keys = [f"width={round(picture.width, 1):g}mm"] * (picture.width > 0)
    keys += [f"float={picture.side}"] * bool(picture.side)
    return f"![]({picture.path})" + (f"{{{' '.join(keys)}}}" if keys else "")
