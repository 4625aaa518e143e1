"""Defines the keys that say where a table comes from, and how its rows are changed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from kitpress.content.folder import YAML_OR_JSON
from kitpress.content.key_guesses import EXAMPLES
from kitpress.content.model import Doc, keyed
from kitpress.content.table_reader import TableFile
from kitpress.content.values import MappingNode, Scalar, SequenceNode, Value
from kitpress.findings import Problem


@keyed
class TableSource(TableFile):
    """A table from a `file`, another `table` or `combine`. Then come `add`, `where` and `sort`."""

    file: Annotated[
        str, Doc("CSV, TSV, TXT, XLSX, ODS, JSON or YAML. `book.xlsx#Cards` names a sheet")
    ] = ""
    url: Annotated[str, Doc("Where `kitpress pull` fetches the file from")] = ""
    table: Annotated[str, Doc("The name of a table or of a component")] = ""
    combine: Annotated[
        Mapping[str, Value], Doc("Lists, ranges and tables: one row for each combination")
    ] = field(default_factory=dict)
    add: Annotated[Mapping[str, Scalar], Doc("New columns, each an expression")] = field(
        default_factory=dict
    )
    where: Annotated[Scalar | None, Doc("Keeps the rows for which this is true")] = None
    sort: Annotated[tuple[Scalar, ...], Doc("Columns to order by; -cost descends")] = ()

    @classmethod
    def expand(cls, value: Value) -> Value:
        """Raises `Problem`, with an example, for a key whose value has the wrong shape."""
        for key, written in value.items() if isinstance(value, MappingNode) else ():
            if written and not _has_right_shape(key, written):
                message = f"`{key}` is not written this way"
                raise Problem("bad-value", message, f"write {EXAMPLES[key]}", written.at)
        return value

    def check(self) -> None:
        """Raises `Problem` unless the keys name just one source, and suit it."""
        given = [key for key in ("file", "table", "combine") if getattr(self, key)]
        if self.file.lower().startswith(("http://", "https://")) or (self.url and not self.file):
            hint = 'write {file: cards.csv, url: "https://..."}, and run `kitpress pull`'
            message = "an address needs a `file` to be saved in"
            raise Problem("bad-value", message, hint, self.at("url" if self.url else "file"))
        if not given:
            hint = "add `file: cards.csv`, `table: NAME` or `combine: {rank: 1..13}`"
            raise Problem("bad-value", "this table has no source", hint, self.at())
        if len(given) > 1:
            message = f"a table cannot come from both `{given[0]}` and `{given[1]}`"
            hint = "keep one; to combine a table, write combine: {card: cards, level: 1..3}"
            raise Problem("bad-value", message, hint, self.at(given[1]))
        for key in () if self.file else ("header", "encoding", "separator"):
            if self.given(key):
                hint = "move it to the table that names the file"
                raise Problem("bad-value", f"`{key}` needs a `file`", hint, self.at(key))


def _has_right_shape(key: str, value: Value) -> bool:
    if key in ("table", "where"):
        return isinstance(value, Scalar)
    if key == "sort":
        items = value if isinstance(value, SequenceNode) else [value]
        return all(isinstance(item, Scalar) for item in items)
    if key in ("add", "combine") and isinstance(value, Scalar):
        return value.lower().endswith(YAML_OR_JSON)
    if key == "add" and isinstance(value, MappingNode):
        return all(isinstance(item, Scalar) for item in value.values())
    return key not in ("add", "combine") or isinstance(value, MappingNode)
