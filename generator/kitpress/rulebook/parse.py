"""Reads sections and blocks: translates them, draws their figures and plays their examples."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING

from kitpress.content import (
    MappingNode,
    Scalar,
    SequenceNode,
    Value,
    bind,
    is_blank,
    quoted,
    unknown_key,
)
from kitpress.findings import Problem
from kitpress.rulebook import figures, schema
from kitpress.rulebook.blocks import (
    Block,
    Callout,
    Heading,
    Inventory,
    ItemList,
    ListItem,
    Paragraph,
    Section,
    Table,
)
from kitpress.rulebook.inventory import component_list, written_needs
from kitpress.rulebook.translate_text import check_characters, rule_text, sentence

if TYPE_CHECKING:
    from kitpress.layout import Renderer
    from kitpress.rulebook.source import RulebookSource

MAX_BLOCKS = 5000
MAX_LIST_DEPTH = 4
MAX_COLUMNS = 12


class RulesReader:
    """Reads rules into sections and blocks. A faulty block is reported and left out."""

    def __init__(self, renderer: Renderer, engine: RulebookSource) -> None:
        self._renderer, self._engine, self._findings = renderer, engine, renderer.context.findings
        self._blocks_left = MAX_BLOCKS
        self.placed_components = False
        """Whether the author said where the list of components goes, or that there is none."""

    def sections(self, rules: Value) -> Iterator[Section]:
        if not isinstance(rules, SequenceNode):
            hint = "begin each section with `- title: ...`, and give it a `body`"
            raise Problem("bad-value", "rules must be a list of sections", hint, rules.at)
        for value in rules:
            with self._findings.catching(value.at):
                if not isinstance(value, MappingNode):
                    hint = "write `- title: ...`, and put paragraphs under its `body`"
                    raise Problem("bad-value", "this is not a section", hint)
                if keys := bind(
                    schema.SectionKeys, value, self._renderer.context.game.folder, self._findings
                ):
                    title = rule_text(self._renderer.context, keys.title, "heading")
                    yield Section(title, tuple(self._body(keys.body)))

    def inventory(self) -> Iterator[Block]:
        translator = self._renderer.context.translator
        if entries := component_list(self._renderer):
            optional = any(entry.optional for entry in entries)
            yield Inventory(entries, translator.own("optional") if optional else "")
        if lines := written_needs(self._renderer, self._engine):
            yield Heading(self._renderer.context.spans(translator.own("You also need")))
            yield ItemList(tuple(self._items(SequenceNode(lines, lines[0].at), 1)))

    def _body(self, body: Value | None) -> Iterator[Block]:
        for value in body if isinstance(body, SequenceNode) else [] if body is None else [body]:
            with self._findings.catching(value.at):
                if self._within_limit() and not is_blank(value):
                    yield from self._block(value)

    def _within_limit(self) -> bool:
        self._blocks_left -= 1
        if self._blocks_left == -1:
            message = f"the rules have more than {MAX_BLOCKS:,} blocks, items and rows"
            raise Problem("limit", message, "shorten them")
        return self._blocks_left >= 0

    def _block(self, value: Value) -> Iterator[Block]:
        kind = _kind(value)
        if not kind or not isinstance(value, MappingNode):
            lead, listed = _lead_in(value)
            yield Paragraph(rule_text(self._renderer.context, lead))
            if listed:
                yield ItemList(tuple(self._items(listed, 1)))
        elif (model := schema.BLOCKS[kind]) is None:
            yield self._example(value)
        elif keys := bind(model, value, self._renderer.context.game.folder, self._findings):
            yield from self._typed_block(keys)

    def _typed_block(self, keys: object) -> Iterator[Block]:
        renderer = self._renderer
        match keys:
            case schema.ListKeys():
                yield self._item_list(keys, 1)
            case schema.IllustrationKeys():
                yield figures.read_figure(keys, renderer, self._engine)
            case schema.TableKeys():
                yield self._table(keys.table)
            case schema.HeadingKeys():
                yield Heading(rule_text(renderer.context, keys.heading, "heading"))
            case schema.NoteKeys():
                yield Callout("note", "", rule_text(renderer.context, keys.note))
            case schema.RulingKeys():
                label = renderer.context.translator.own("This edition’s ruling")
                yield Callout("ruling", label, rule_text(renderer.context, keys.ruling))
            case schema.ComponentsKeys():
                self.placed_components = True
                yield from self.inventory() if keys.components else ()

    def _example(self, block: MappingNode) -> Callout:
        text = rule_text(self._renderer.context, block["example"])
        script = MappingNode((entry for entry in block.items() if entry[0] != "example"), block.at)
        drawing = self._engine.example(script, self._renderer) if script else None
        return Callout("example", self._renderer.context.translator.own("Example"), text, drawing)

    def _item_list(self, keys: schema.ListKeys, depth: int) -> ItemList:
        numbered = keys.numbered or keys.given("start")
        return ItemList(tuple(self._items(keys.list, depth)), keys.start if numbered else None)

    def _items(self, values: Value, depth: int) -> list[ListItem]:
        if not isinstance(values, SequenceNode):
            hint = "write its items between [ and ], or each after a dash"
            raise Problem("bad-value", "this must be a list", hint, values.at)
        if depth > MAX_LIST_DEPTH:
            message = f"lists nest more than {MAX_LIST_DEPTH} deep"
            raise Problem("limit", message, "use headings", values.at)
        items: list[ListItem] = []
        for value in values:
            with self._findings.catching(value.at):
                if self._within_limit():
                    self._add_item(value, items, depth)
        return items

    def _add_item(self, value: Value, items: list[ListItem], depth: int) -> None:
        """Adds an item to `items`. A nested list is attached to the item before it."""
        if isinstance(value, MappingNode) and "list" in value:
            if keys := bind(
                schema.ListKeys, value, self._renderer.context.game.folder, self._findings
            ):
                text = items.pop().text if items and not items[-1].inner else ()
                items.append(ListItem(text, self._item_list(keys, depth + 1)))
        elif kind := _kind(value):
            hint = "end the list, add the block, and go on with another list that has a `start`"
            raise Problem("bad-value", f"a list cannot hold a block such as {kind}", hint)
        else:
            lead, listed = _lead_in(value)
            inner = ItemList(tuple(self._items(listed, depth + 1))) if listed else None
            items.append(ListItem(rule_text(self._renderer.context, lead), inner))

    def _table(self, table: Value) -> Table:
        renderer = self._renderer
        if isinstance(table, Scalar):
            given = self._engine.table(table, renderer)
            if given is None:
                hint = "name one of the engine's tables, or write rows: [[A, B], [1, 2]]"
                raise Problem("bad-value", f"no table is named {quoted(table)}", hint, table.at)
            rows = [
                [
                    check_characters(
                        renderer.context, renderer.context.spans(c, lambda: table.at), table.at
                    )
                    for c in row
                ]
                for row in given
            ]
        else:
            lists = [row for row in _rows(table) if self._within_limit()]
            rows = [[rule_text(renderer.context, cell) for cell in row] for row in lists]
        width = max(map(len, rows), default=0)
        return Table(tuple((*row, *[()] * (width - len(row))) for row in rows))


def _rows(table: Value) -> Iterator[SequenceNode]:
    for row in table if isinstance(table, SequenceNode) else [table]:
        if not isinstance(row, SequenceNode) or not row:
            hint = "write a list of rows, headings first: [[A, B], [1, 2]]"
            raise Problem("bad-value", "a table's row must be a list of cells", hint, row.at)
        if len(row) > MAX_COLUMNS:
            message = f"this table has more than {MAX_COLUMNS} columns"
            raise Problem("limit", message, "split it, or swap its rows and columns", row.at)
        yield row


def _kind(value: Value) -> str:
    """Returns the key that names a block's kind, or an empty string for a sentence."""
    if not isinstance(value, MappingNode) or not value:
        return ""
    if kind := next((key for key in schema.BLOCKS if key in value), ""):
        return kind
    misspelt = [
        key for key in value if key.islower() and get_close_matches(key, schema.BLOCKS, 1, 0.75)
    ]
    if misspelt or len(value) > 1:
        raise unknown_key((misspelt or list(value))[0], schema.BLOCKS, value.at)
    return ""


def _lead_in(value: Value) -> tuple[Scalar, SequenceNode | None]:
    """Returns a sentence, and the list indented under its final colon, if there is one."""
    if isinstance(value, MappingNode) and len(value) == 1:
        [(key, rest)] = value.items()
        if isinstance(rest, SequenceNode):
            return sentence(MappingNode([(key, Scalar("", rest.at))], value.at)), rest
    return sentence(value), None
