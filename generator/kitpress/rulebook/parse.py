"""Reads sections and blocks: translates them, draws their figures and plays their examples."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from kitpress.content import MappingNode, Model, Scalar, SequenceNode, Value, bind, is_blank
from kitpress.findings import Origin, Problem
from kitpress.rulebook import blocks, figures, game_data, schema
from kitpress.rulebook.block_kinds import block_kind, footnote_labels, lead_in, table_rows
from kitpress.rulebook.blocks import Block, Callout, Heading, ItemList, ListItem, Section, Text
from kitpress.rulebook.inline import TextReader
from kitpress.rulebook.inventory import component_list
from kitpress.rulebook.player_needs import written_needs
from kitpress.rulebook.references import References
from kitpress.rulebook.syntax import PICTURE, AnchorName, Unprintable, figure_keys, heading_id
from kitpress.rulebook.translate_text import check_characters, sentence
from kitpress.text import Span

if TYPE_CHECKING:
    from kitpress.layout import Renderer
    from kitpress.rulebook.source import RulebookSource

MAX_BLOCKS = 20_000
MAX_LIST_DEPTH = 8
MAX_COLUMNS = 12

M = TypeVar("M", bound=Model)


class RulesReader:
    """Reads rules into sections and blocks. A faulty block is reported and left out."""

    def __init__(self, renderer: Renderer, engine: RulebookSource) -> None:
        self._renderer, self._engine, self._context = renderer, engine, renderer.context
        self._findings = renderer.context.findings
        self._references = References(self._findings)
        self._texts = TextReader(self._context, self._references)
        self._footnotes: dict[str, tuple[Text, Origin]] = {}
        self._blocks_left = MAX_BLOCKS
        self._after_heading = False
        self.placed_components = False
        """Whether the author said where the list of components goes, or that there is none."""

    def sections(self, rules: Value) -> Iterator[Section]:
        if not isinstance(rules, SequenceNode):
            hint = "begin each section with `- title: ...`, and give it a `body`"
            raise Problem("bad-value", "rules must be a list of sections", hint, rules.at)
        self._references.footnotes.update(footnote_labels(rules))
        for value in rules:
            with self._findings.catching(value.at):
                if not isinstance(value, MappingNode):
                    hint = "write `- title: ...`, and put paragraphs under its `body`"
                    raise Problem("bad-value", "this is not a section", hint)
                if keys := self._bind(schema.SectionKeys, value):
                    title = self._heading(keys.title, keys.id, value.at)
                    self._after_heading = bool(title.text)
                    yield Section(title.text, self._body(keys.body, 0), title.id)
        if self._footnotes:
            yield Section((), tuple(self._all_footnotes()))
        self._references.check()

    def inventory(self) -> Iterator[Block]:
        translator = self._context.translator
        if entries := component_list(self._renderer):
            optional = any(entry.optional for entry in entries)
            yield blocks.Inventory(entries, translator.own("optional") if optional else "")
        if lines := written_needs(self._renderer, self._engine):
            yield Heading(self._context.spans(translator.own("You also need")))
            yield ItemList(tuple(self._items(SequenceNode(lines, lines[0].at), 1)))

    def _bind(self, model: type[M], value: Value) -> M | None:
        return bind(model, value, self._context.game.folder, self._findings)

    def _heading(self, title: Value | None, name: str, at: Origin, level: int = 0) -> Heading:
        text = self._texts.read(title, "heading")
        if name or title:
            # An id comes from the source's words, so it is the same in every language.
            wanted = heading_id(sentence(title)) if title and not name else name
            name = self._references.define(wanted, at, given=bool(name))
        return Heading(text, name, level)

    def _body(self, body: Value | None, depth: int) -> tuple[Block, ...]:
        read: list[Block] = []
        for value in body if isinstance(body, SequenceNode) else [] if body is None else [body]:
            with self._findings.catching(value.at):
                if self._within_limit() and not is_blank(value):
                    for block in self._block(value, depth):
                        read.append(block)
                        if not isinstance(block, blocks.Anchor):
                            self._after_heading = isinstance(block, Heading)
        return tuple(read)

    def _within_limit(self) -> bool:
        self._blocks_left -= 1
        if self._blocks_left == -1:
            message = f"the rules have more than {MAX_BLOCKS:,} blocks, items and rows"
            raise Problem("limit", message, "shorten them")
        return self._blocks_left >= 0

    def _block(self, value: Value, depth: int) -> Iterator[Block]:
        if isinstance(value, AnchorName):
            yield blocks.Anchor(self._references.define(value, value.at))
        elif isinstance(value, Unprintable):
            yield Callout("missing", "", self._texts.read(value))
        elif not (kind := block_kind(value)) or not isinstance(value, MappingNode):
            lead, listed = lead_in(value)
            yield from self._paragraph(lead, depth)
            if listed:
                yield ItemList(tuple(self._items(listed, depth + 1)))
        elif (model := schema.BLOCKS[kind]) is None:
            yield self._example(value)
        elif keys := self._bind(model, value):
            yield from self._typed_block(keys, depth)

    def _paragraph(self, text: Scalar, depth: int) -> Iterator[Block]:
        """Yields a paragraph, after any picture in it that floats or is all that it holds."""
        for picture in list(PICTURE.finditer(text)) if type(text) is Scalar else ():
            if "float=" in (picture["keys"] or "") or picture[0] == text.strip():
                yield from self._block(figure_keys(picture, text.at), depth)
                text = Scalar(text.replace(picture[0], "", 1), text.at)
        if text.strip():
            yield blocks.Paragraph(self._texts.read(text), getattr(text, "align", ""))

    def _typed_block(self, keys: Model, depth: int) -> Iterator[Block]:
        translator = self._context.translator
        match keys:
            case schema.ListKeys():
                yield self._item_list(keys, depth + 1)
            case schema.IllustrationKeys():
                yield figures.read_figure(keys, self._renderer, self._engine, self._texts)
            case schema.TableKeys():
                yield self._table(keys)
            case schema.HeadingKeys():
                yield self._heading(keys.heading, keys.id, keys.at(), keys.level)
            case schema.NoteKeys():
                yield self._note(keys, depth + 1)
            case schema.RulingKeys():
                label = translator.own("This edition’s ruling")
                yield Callout("ruling", label, self._texts.read(keys.ruling))
            case schema.ComponentsKeys():
                self.placed_components = True
                yield from self.inventory() if keys.components else ()
            case schema.FootnoteKeys():
                yield from self._footnote(keys)
            case schema.ContentsKeys(contents=True):
                yield blocks.Contents("" if self._after_heading else translator.own("Contents"))
            case schema.GlossaryKeys(glossary=True):
                if not self._after_heading:
                    name = self._references.define("glossary", keys.at())
                    yield Heading((Span(translator.own("Glossary")),), name)
                yield from game_data.glossary(self._context, keys.at())
            case schema.PageBreakKeys(page_break=True):
                yield blocks.PageBreak()

    def _note(self, keys: schema.NoteKeys, depth: int) -> Callout:
        _check_depth(depth, keys.at())
        if not (keys.note or keys.body or keys.title):
            raise Problem("bad-value", "this note is empty", "give it some text", keys.at())
        label = blocks.plain(self._texts.read(keys.title, "heading")) or self._note_label(keys.kind)
        text = self._texts.read(keys.note)
        return Callout(keys.kind or "note", label, text, None, self._body(keys.body, depth))

    def _note_label(self, kind: str | None) -> str:
        translator = self._context.translator
        match kind:
            case "note":
                return translator.own("Note")
            case "tip":
                return translator.own("Tip")
            case "important":
                return translator.own("Important")
            case "warning":
                return translator.own("Warning")
            case "caution":
                return translator.own("Caution")
        return ""

    def _footnote(self, keys: schema.FootnoteKeys) -> Iterator[Block]:
        text, label = self._texts.read(keys.footnote), keys.id.casefold()
        if label in self._footnotes:
            message = f"[^{keys.id}] already has a footnote, so this one prints as a note"
            self._findings.warning("ignored", message, keys.at(), "give it a label of its own")
            yield Callout("note", "", text)
        self._footnotes.setdefault(label, (text, keys.at()))

    def _all_footnotes(self) -> Iterator[Block]:
        marks = self._references.marks
        for label, (text, at) in self._footnotes.items():
            if label not in marks:
                message = f"nothing refers to [^{label}], so it prints as a note at the end"
                self._findings.warning("ignored", message, at, f"write [^{label}] in a sentence")
                yield Callout("note", "", text)
        used = (label for label in marks if label in self._footnotes)
        yield blocks.Footnotes(
            tuple(blocks.Footnote(n, marks[n], self._footnotes[n][0]) for n in used)
        )

    def _example(self, block: MappingNode) -> Callout:
        text = self._texts.read(block["example"])
        script = MappingNode((entry for entry in block.items() if entry[0] != "example"), block.at)
        drawing = self._engine.example(script, self._renderer) if script else None
        return Callout("example", self._context.translator.own("Example"), text, drawing)

    def _item_list(self, keys: schema.ListKeys, depth: int) -> ItemList:
        numbered = keys.numbered or keys.given("start")
        return ItemList(tuple(self._items(keys.list, depth)), keys.start if numbered else None)

    def _items(self, values: Value, depth: int) -> list[ListItem]:
        if not isinstance(values, SequenceNode):
            hint = "write its items between [ and ], or each after a dash"
            raise Problem("bad-value", "this must be a list", hint, values.at)
        _check_depth(depth, values.at)
        items: list[ListItem] = []
        for value in values:
            with self._findings.catching(value.at):
                if self._within_limit():
                    self._add_item(value, items, depth)
        return items

    def _add_item(self, value: Value, items: list[ListItem], depth: int) -> None:
        """Adds an item to `items`. A block, such as another list, goes under the item before it."""
        if isinstance(value, MappingNode) and {"item", "body"} <= value.keys():
            if keys := self._bind(schema.ItemKeys, value):
                items.append(ListItem(self._texts.read(keys.item), self._body(keys.body, depth)))
        elif block_kind(value):
            inner = tuple(self._block(value, depth))
            text, earlier = items.pop() if items else ListItem(())
            items.append(ListItem(text, earlier + inner))
        else:
            lead, listed = lead_in(value)
            text = self._texts.read(lead)
            inner = (ItemList(tuple(self._items(listed, depth + 1))),) if listed else ()
            items.append(ListItem(text, inner))

    def _table(self, keys: schema.TableKeys) -> Block:
        rows = []
        try:
            for row in self._table_rows(keys):
                if not self._within_limit():
                    break
                rows.append(row)
        except Problem as problem:
            game_data.warn_if_unknown(self._context, problem, keys.at("table"))
            return Callout("missing", "", (Span(problem.message),))
        width = max(map(len, rows), default=0)
        if width > MAX_COLUMNS:
            message = f"this table has more than {MAX_COLUMNS} columns"
            hint = "split it, swap its rows and columns, or name fewer `columns`"
            raise Problem("limit", message, hint, keys.at("table"))
        filled = tuple((*row, *[()] * (width - len(row))) for row in rows)
        return blocks.Table(filled if width else (), keys.header, keys.align, keys.wide)

    def _table_rows(self, keys: schema.TableKeys) -> Iterator[list[Text]]:
        context, table = self._context, keys.table
        is_named = isinstance(table, Scalar) and not (keys.columns or keys.rows)
        if isinstance(table, SequenceNode):
            yield from (list(map(self._texts.read, row)) for row in table_rows(table))
        elif is_named and (given := self._engine.table(str(table), self._renderer)) is not None:
            for row in given:
                cells = (context.spans(cell, lambda: table.at) for cell in row)
                yield [check_characters(context, cell, table.at) for cell in cells]
        else:
            yield from game_data.data_rows(context, keys)


def _check_depth(depth: int, at: Origin) -> None:
    if depth > MAX_LIST_DEPTH:
        message = f"lists and notes nest more than {MAX_LIST_DEPTH} deep"
        raise Problem("limit", message, "use headings", at)
