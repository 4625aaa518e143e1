"""Rewrites the manual's tables of keys from the models of `game.yaml`.

A key's meaning is its `Doc`. On other pages than keys.md, `<!-- keys NAME -->` marks a table.
"""

import dataclasses
import re
from pathlib import Path
from typing import get_type_hints

from kitpress.content import Between, GameFile, Model, fields
from kitpress.content.check import Check
from kitpress.content.component import Component
from kitpress.content.field_types import FieldType
from kitpress.content.font_files import FontFiles
from kitpress.content.game import GlossaryTerm, LanguageKeys
from kitpress.content.table_source import TableSource
from kitpress.engines.loop.model import SideRow, TileRow
from kitpress.engines.routes.model import Board, Params, PathRow, PlaceRow, RoleRow, TicketRow

PAGE = Path(__file__).parents[1] / "docs" / "keys.md"
INTRODUCTION = """\
# Keys

<!-- tools/keys.py writes this page from each key's Doc. Edit that, and run `make docs`. -->

What you can write in `game.yaml`. [The game format](format.md) explains how. Other pages have the
keys of [layouts](layouts.md), [rules](rules.md#blocks), [checks](checks.md),
[printing](printing.md#options), and the [routes](routes.md#sections) and
[loop](loop.md#sections) engines."""
SECTIONS: dict[str, tuple[type[Model], str]] = {
    "A game": (GameFile, "At the top of the file. See also [`params`](format.md#the-games-keys)."),
    "A component": (Component, "Under its id in [`components`](format.md#components)."),
    "A table": (TableSource, "In `rows`, or under its name in [`tables`](tables.md)."),
    "A term": (GlossaryTerm, "The columns of the [`glossary`](tables.md#the-glossary)."),
    "A family of fonts": (FontFiles, "Under its name in [`fonts`](text.md#fonts)."),
    "A language": (LanguageKeys, "Under its code in [`languages`](translate.md)."),
    "Params of routes": (Params, "In `params`, with [`engine: routes`](routes.md)."),
}


MARKED = {
    model.__name__: model
    for model in (Check, TileRow, SideRow, Board, PlaceRow, PathRow, TicketRow, RoleRow)
}


def default(field: dataclasses.Field[object]) -> str:
    value = field.default
    if value in (dataclasses.MISSING, None, "", ()):
        return ""
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()
    return f"`{text}`"


def meaning(kind: FieldType, annotation: object) -> str:
    sentences = [kind.doc]
    if kind.choices:
        sentences.append("One of " + ", ".join(f"`{choice}`" for choice in kind.choices))
    for marker in getattr(annotation, "__metadata__", ()):
        if isinstance(marker, Between):
            sentences.append(f"From {marker.low:,} to {marker.high:,}")
    return ". ".join(sentences) + "."


def table(model: type[Model]) -> str:
    types = get_type_hints(model, include_extras=True)
    defaults = {field.name: default(field) for field in dataclasses.fields(model)}
    heading = "Column" if model.__name__.endswith("Row") else "Key"
    rows = [[heading, "Default", "Holds"]]
    for key, field in fields(model).items():
        assert field.kind.doc, f"give {model.__name__}.{field.name} a Doc"
        usual = "required" if field.required else defaults[field.name]
        rows.append([f"`{key}`", usual, meaning(field.kind, types[field.name])])
    if model is Check:  # What a check needs depends on its form.
        rows = [row[::2] for row in rows]
    head, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return "".join([head, "|---" * len(rows[0]) + "|\n", *body])


def pages() -> dict[Path, str]:
    """Returns what each page of the reference should hold."""
    texts = {
        path: re.sub(
            r"(<!-- keys (\w+) -->\n\n)(?:\|.*\n)*",
            lambda found: found[1] + table(MARKED[found[2]]),
            path.read_text(encoding="utf-8"),
        )
        for path in PAGE.parent.glob("*.md")
    }
    texts[PAGE] = f"{INTRODUCTION}\n" + "".join(
        f"\n## {title}\n\n{where}\n\n{table(model)}" for title, (model, where) in SECTIONS.items()
    )
    return texts


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
