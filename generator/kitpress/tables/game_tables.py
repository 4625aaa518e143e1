"""`GameTables`: reads any table of one game, by its name or as it is written."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cached_property

from kitpress.content import (
    Folder,
    Game,
    MappingNode,
    Scalar,
    Table,
    Value,
    fold,
    is_blank,
    limits,
    origin,
    quoted,
)
from kitpress.content.binder import read_table_source
from kitpress.content.folder import leads_out, split_sheet
from kitpress.content.table_reader import (
    USUAL_HEADERS,
    alias_columns,
    inline_table,
    read_table_file,
)
from kitpress.content.table_source import TableSource
from kitpress.expressions import TABLES, TablesValue, about_game, as_cells
from kitpress.expressions.table_values import unknown_table
from kitpress.findings import Findings, Origin, Problem, did_you_mean

MAX_DEPTH = 24
MAX_COMPUTED_CELLS = 10_000_000
"""For all the tables that one game makes from others."""


class GameTables:
    """The tables of one game. Each is read once, when it is first needed.

    A model's field of type `Table` or `Rows` is read through it, so it takes every form of table.
    """

    def __init__(self, folder: Folder, entries: MappingNode, settings: Callable[[], Game]) -> None:
        """`entries` are the keys of game.yaml. `settings` gives the game without its tables."""
        self._folder, self._settings = folder, settings
        self._written = _written_tables(folder, entries)
        self._engine_tables: dict[str, Table] = {}
        self._results: dict[int, tuple[Value, Table | Problem, Findings]] = {}
        self._reading: list[Value] = []
        self.as_typed: list[Table] = []
        """The tables read so far, as they are in their files: before `add`, `where` and `sort`."""
        self._computed_cells = 0
        self.value = TablesValue(self)
        """The value of `tables` in an expression. `value[name].find(key)` gives a row."""
        self.remote: dict[tuple[str, str], TableSource] = {}
        """The tables read so far that have a `url`, by file and address."""
        self.remote_faults = Findings()
        """The errors in the keys of tables that have a `url`, which are thus not in `remote`."""

    @property
    def names(self) -> list[str]:
        return list({**self._written, **self._engine_tables})

    def add_engine_table(self, name: str, table: Table) -> None:
        """Names the rows of an engine's component, unless the game has a table of that name."""
        self._engine_tables[name] = table

    def named(self, name: str, at: Origin | None = None) -> Table:
        """Returns the table or the component's rows of this name. Raises `Problem`."""
        if (found := self._find_name(name)) is None:
            raise unknown_table(name, self.names, at)
        if found in self._written:
            return self._read(self._written[found], USUAL_HEADERS, at)
        return self._engine_tables[found]

    def read(
        self, value: Value, findings: Findings, expected: Collection[str] = USUAL_HEADERS
    ) -> Table:
        """Returns the table for any value that `rows` takes. Raises `Problem` if there is none.

        Faults in single rows go to `findings`. `expected` headers help to find a header's line.
        """
        try:
            return self._read(value, expected, value.at)
        finally:
            if id(value) in self._results:
                findings.merge(self._results[id(value)][2])

    @cached_property
    def constants(self) -> Mapping[str, object]:
        """What `add` and `where` can name besides columns: `game`, `params` and `tables`."""
        game = self._settings()
        about = about_game(game, game.language)
        return {"game": as_cells(about), "params": as_cells(game.params), TABLES: self.value}

    def _find_name(self, name: str) -> str | None:
        if name in self._written or name in self._engine_tables:
            return name
        return next((known for known in self.names if fold(known) == fold(name)), None)

    def _read(self, value: Value, expected: Collection[str], at: Origin | None) -> Table:
        if id(value) not in self._results:
            self._check_circle(value, at)
            found = Findings()
            result: Table | Problem
            self._reading.append(value)
            try:
                result = self._make(value, found, expected)
            except Problem as problem:
                problem.at = problem.at or value.at
                result = problem
            finally:
                self._reading.pop()
            self._results[id(value)] = value, result, found
        result = self._results[id(value)][1]
        if isinstance(result, Problem):
            raise result.with_traceback(None)
        return result

    def _check_circle(self, value: Value, at: Origin | None) -> None:
        reading = [id(each) for each in self._reading]
        if id(value) in reading:
            names = {id(each): name for name, each in self._written.items()}
            circle = [*reading[reading.index(id(value)) :], id(value)]
            path = " → ".join(names[each] for each in circle if each in names)
            hint = "start one of them from a `file`, or name that file under `tables`"
            raise Problem("bad-value", f"a table cannot be made from itself: {path}", hint, at)
        if len(reading) > MAX_DEPTH:
            message = f"tables are made from other tables more than {MAX_DEPTH} deep"
            raise limits.exceeded(message, at, "use fewer steps")

    def _make(self, value: Value, findings: Findings, expected: Collection[str]) -> Table:
        if isinstance(value, Scalar) and self._is_name(value):
            table = self.named(value, value.at)
            from kitpress.tables.derived import with_rows

            return self._counted(with_rows(table, table.rows), value.at)
        if (source := self._source(value, findings)) is None:
            self.as_typed.append(inline_table(value, findings))
            return self.as_typed[-1]
        if source.file:
            table = self._read_file(source, findings, expected)
            if not (source.add or source.where or source.sort):
                return table
        from kitpress.tables.derived import derive, with_rows

        if not source.file:
            if source.table:
                table = self.named(source.table, source.at("table"))
            else:
                from kitpress.tables.combine import combine

                table = combine(
                    source.combine, source.at("combine"), lambda part: self._part(part, findings)
                )
            if source.columns:
                table = with_rows(table, table.rows)
                alias_columns(table, source.columns, source.at("columns"))
        self._counted(table, value.at, 1 + len(source.add))
        return derive(table, source, lambda: self.constants, self._folder.language, findings)

    def _source(self, value: Value, findings: Findings) -> TableSource | None:
        try:
            return read_table_source(value, self._folder, findings)
        except Problem as problem:
            if isinstance(value, MappingNode) and "url" in value:
                self.remote_faults.report(problem, value.at)
            raise

    def _is_name(self, value: Scalar) -> bool:
        """Returns whether a bare word names another table, and not a file."""
        match = re.fullmatch(r"(?:\{\{\s*)?tables\.(\w+)\s*(?:\}\})?", value)
        if match and self._find_name(match[1]) and not self._folder.exists(value):
            hint = f"write the name alone: {match[1]}"
            raise Problem("bad-value", "a table is not named with `tables.` here", hint)
        name = self._find_name(value)
        if name is None or self._written.get(name) is value:
            return False
        return not self._folder.exists(value)

    def _part(self, value: Value, findings: Findings) -> Table:
        """Returns a table that `combine` names."""
        if isinstance(value, Scalar) and "." not in value:
            if self._find_name(value) is None:
                hint = did_you_mean(value, self.names, f"for one value, write [{value}]")
                message = f"there is no table {quoted(value)}"
                raise Problem("unknown-reference", message, hint, value.at)
            return self.named(value, value.at)
        return self.read(value, findings)

    def _read_file(
        self, source: TableSource, findings: Findings, expected: Collection[str]
    ) -> Table:
        if source.url:
            self.remote.setdefault((source.file, source.url), source)
            file = split_sheet(source.file)[0]
            if not leads_out(file) and not self._folder.exists(file):
                message = f"there is no file {quoted(file)} yet"
                hint = "run `kitpress pull`, which saves it from its `url`"
                raise Problem("missing-file", message, hint, origin(source.file, source.at()))
        self.as_typed.append(read_table_file(source, self._folder, findings, expected))
        return self.as_typed[-1]

    def _counted(self, table: Table, at: Origin, copies: int = 1) -> Table:
        """Counts a table's cells towards the game's limit, and returns the table."""
        self._computed_cells += len(table.rows) * (len(table.columns) + 5 * copies)
        if self._computed_cells > MAX_COMPUTED_CELLS:
            message = f"this game's computed tables hold more than {MAX_COMPUTED_CELLS:,} cells"
            raise limits.exceeded(message, at, "compute fewer or smaller tables")
        return table


def tables_of(game: Game) -> GameTables:
    """Returns the tables of a game that a `Project` has opened."""
    assert isinstance(game.folder.tables, GameTables)
    return game.folder.tables


def _written_tables(folder: Folder, entries: MappingNode) -> dict[str, Value]:
    """Returns each table that has a name, as it is written. Those under `tables` win."""
    found = {"glossary": entries["glossary"]} if "glossary" in entries else {}
    for name, component in _mapping(folder, entries.get("components")).items():
        if (rows := _mapping(folder, component).get("rows")) is not None:
            found[name] = rows
    found.update(_mapping(folder, entries.get("tables")))
    return {str(name): value for name, value in found.items() if not is_blank(value)}


def _mapping(folder: Folder, value: Value | None) -> Mapping[str, Value]:
    """Returns a mapping that is inline or in a file. Its faults are reported when it is bound."""
    with suppress(Problem):
        value = value and folder.inline_or_file(value, Findings())
    return value if isinstance(value, MappingNode) else {}
