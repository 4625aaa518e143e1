"""Brings the game's data into its rules: values, tables and the glossary."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from kitpress.content import Scalar, Value, origin, quoted
from kitpress.expressions import Cell
from kitpress.expressions.table_values import RowValue, TableValue
from kitpress.findings import Origin, Problem, did_you_mean
from kitpress.layout.glossary import term_phrase
from kitpress.rulebook.blocks import Paragraph, Text
from kitpress.rulebook.translate_text import check_characters
from kitpress.tables import tables_of
from kitpress.tables.collation import sort_words
from kitpress.text import Span, escape_markup

if TYPE_CHECKING:
    from kitpress.layout import RenderContext
    from kitpress.rulebook.schema import TableKeys

_VALUE = re.compile(r"(?<!\{)\{\s*(tables\.[\w.-]+)\s*[},]")


class _Markup(str):
    """A cell's text, whose icons and emphasis print as they do on a piece."""

    plain: str | None = None


def escape_value(value: str) -> str:
    return value if isinstance(value, _Markup) else escape_markup(value)


def table_values(context: RenderContext, text: str, at: Origin) -> dict[str, object]:
    """Returns the value of each `{tables.NAME.KEY.COLUMN}`. An unknown one prints as typed."""
    values: dict[str, object] = {}
    for name in _VALUE.findall(text):
        try:
            cell = _find_cell(context, name)
            values[name] = value = _Markup(_translated(context, cell))
            value.plain = cell.plain
        except Problem as problem:
            warn_if_unknown(context, problem, at)
            values[name] = f"{{{name}}}"
    return values


def warn_if_unknown(context: RenderContext, problem: Problem, at: Origin) -> None:
    """Reports a reference to nothing, which in rules is a warning. Raises any other problem."""
    if problem.code != "unknown-reference":
        raise problem
    context.findings.warning(problem.code, problem.message, problem.at or at, problem.hint)


def _find_cell(context: RenderContext, name: str) -> Cell:
    _, table_name, *rest = name.split(".")
    table = tables_of(context.game).value[table_name]
    if len(rest) < 2:
        hint = f"name a row and a column: {{tables.{table_name}.KEY.COLUMN}}"
        raise Problem("unknown-reference", f"{{{name}}} names no cell", hint)
    return _row(table, ".".join(rest[:-1])).cell(_column(table, rest[-1]))


def _row(table: TableValue, key: str) -> RowValue:
    if (row := table.find(key)) is None:
        raise table.missing(key)
    return row


def _column(table: TableValue, name: str) -> int:
    if (column := table.table.find(name)) is None:
        message = f"{table.name} has no column {quoted(name)}"
        raise Problem("unknown-reference", message, did_you_mean(name, table.table.columns))
    return column


def _translated(context: RenderContext, cell: Cell) -> str:
    return context.translator.text(str(cell), cell.context, cell.at) if cell.context else str(cell)


def _spans(context: RenderContext, text: str, at: Origin) -> Text:
    at = origin(text, at)
    return check_characters(context, context.spans(text, lambda: at), at)


def data_rows(context: RenderContext, keys: TableKeys) -> Iterator[list[Text]]:
    """Yields the headings and the rows of one of the game's tables. Raises `Problem`."""
    table = _table(context, keys.table)
    shown = []
    for name in keys.columns:
        try:
            shown.append(_column(table, name))
        except Problem as problem:
            warn_if_unknown(context, problem, origin(name, keys.at("columns")))
    headers = table.table.headers
    if not keys.columns:
        shown = [i for i, name in enumerate(table.table.columns) if name not in ("id", "accept")]
    titles = (headers[column].replace("_", " ") for column in shown)
    at = keys.at("table")
    yield [
        _spans(context, context.translator.text(title[:1].upper() + title[1:], "rule", at), at)
        for title in titles
    ]
    for row in [_row(table, key) for key in keys.rows] or table:
        cells = map(row.cell, shown)
        yield [_spans(context, _translated(context, cell), cell.at) for cell in cells]


def _table(context: RenderContext, value: Value) -> TableValue:
    tables = tables_of(context.game)
    if isinstance(value, Scalar) and "." not in value:
        return tables.value[str(value)]
    return TableValue.of("this table", tables.read(value, context.findings))


def glossary(context: RenderContext, at: Origin) -> Iterator[Paragraph]:
    """Yields each term with its meaning, in the order of the kit's language."""
    translator = context.translator
    entries = {translator.phrase(term_phrase(entry)): entry for entry in context.game.glossary}
    if not entries:
        hint = "list its terms under `glossary` in game.yaml"
        context.findings.warning("unknown-reference", "this game has no glossary", at, hint)
    for term in (word for group in sort_words(entries, translator.language) for word in group):
        entry = entries[term]
        meaning = translator.text(entry.text, "glossary text", entry.at("text"))
        name = (
            s._replace(bold=True) for s in _spans(context, escape_markup(term), entry.at("term"))
        )
        yield Paragraph((*name, Span("\u2002"), *_spans(context, meaning, entry.at("text"))))
