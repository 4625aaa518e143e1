"""Writes the expressions with which any layout of an imported deck reads its cells and pictures."""

from __future__ import annotations

import keyword
import re
from collections.abc import Sequence

from kitpress.content import fold
from kitpress.content.serialize import to_yaml
from kitpress.import_base.sheets import Column
from kitpress.importer.deck import Deck

_RESERVED = {
    "row", "game", "params", "facts", "loop", "range", "self", "true", "false", "none", "item",
    "index", "tables", "piece",
}  # fmt: skip
_MAX_LABEL = 24


def _string(text: str) -> str:
    """Returns a string as it is written within an expression."""
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def literal(text: str) -> str:
    """Returns a layout's value that prints this text as it is."""
    return f"{{{{ {_string(text)} }}}}" if "{" in text else text


def variable(column: Column) -> str:
    """Returns the name of a column within an expression."""
    name = fold(column.header)
    is_bare = re.fullmatch("[a-z][a-z0-9_]*", name) and not keyword.iskeyword(name)
    return name if is_bare and name not in _RESERVED else f"row[{_string(column.header)}]"


def cell(column: Column) -> str:
    """Returns a layout's value that prints a row's cell."""
    return f"{{{{ {variable(column)} }}}}"


def label(column: Column) -> str:
    """Returns the label of a column's cells: its header, without a long note in brackets."""
    short = column.header.partition("(")[0].strip()
    return short if short and len(column.header) > _MAX_LABEL else column.header


def if_filled(*columns: Column) -> dict[str, str]:
    """Returns the `if` key of an element that is drawn only where one of the cells is filled."""
    if any(all(column.cells) for column in columns):
        return {}
    return {"if": " or ".join(f"{variable(column)} is filled" for column in columns)}


def picture_source(deck: Deck) -> str:
    """Returns the `src` of a card's picture. It may need `picture_params` in the game."""
    assert deck.pictures
    column = deck.roles["picture"]
    if pattern := deck.pictures.pattern:
        return f"{literal(pattern[0])}{cell(column)}{pattern[1]}"
    listed = f"params.pictures[{_string(deck.id)}][{variable(column)}]"
    return f"{{{{ {listed} | default('art/unlisted.png') }}}}"


def picture_params(decks: Sequence[Deck]) -> list[str]:
    """Returns the lines under `params` that list the pictures which no one pattern finds."""
    lines = []
    for deck in decks:
        if deck.pictures and not deck.pictures.pattern:
            lines.append(f"    {to_yaml(deck.id)}:")
            lines += [f"      {to_yaml(v)}: {to_yaml(p)}" for v, p in deck.pictures.paths.items()]
    return ["  pictures:  # the file for each cell", *lines] if lines else []
