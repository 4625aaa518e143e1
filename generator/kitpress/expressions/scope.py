"""Resolves the names in an expression: columns, local values and constants."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from kitpress.content import Phrase, Row, Table, fold
from kitpress.expressions.cell import Cell, CellWithMembers, ComputedColor, LookedUpCell
from kitpress.expressions.table_values import TABLES, TablesValue, column_context
from kitpress.findings import Findings, Origin, Problem, did_you_mean
from kitpress.scene import Color
from kitpress.translate import Translator, has_words, show

ROW = "row"
PIECE = "piece"
_NAME_HINTS = {
    "palette": "a colour of the palette goes by its bare name, as in `fill: ink`",
    PIECE: "only a component's layouts have `piece.number`; a table's `add` has `index`",
    **dict.fromkeys(("number", "card_number", "row_number", "index"), "write piece.number"),
    **dict.fromkeys(("total", "card_count"), "write piece.total"),
    **dict.fromkeys(("lookup", "vlookup", "VLOOKUP", "table"), "write tables.NAME[key].column"),
    **dict.fromkeys(("math", "Math", "pi", "radians"), "write sin(30), with angles in degrees"),
    **{name: f"write colour|{name}" for name in ("lighten", "darken", "contrast")},
    "mix": "write colour|mix('white', 20)",
    "len": "write value|length",
    "str": "write value|string",
    **{name: f"write [a, b]|{name}" for name in ("min", "max", "sum")},
    **{name: f"write value|{name}" for name in ("abs", "float", "int", "round")},
}
"""Hints for names that other languages have."""
_PLAIN = frozenset({int, float, bool, ComputedColor})
"""The types of value that have no origin and are never translated."""
_ONLY_PIECE = {"number": 1, "total": 1}


class Evaluation:
    """The state that the expressions of one piece share."""

    def __init__(self, translator: Translator) -> None:
        self.translator = translator
        self.steps = 0
        """How much work the expressions have done, which is limited."""
        self.columns_read: list[int] | None = None
        self.piece: Mapping[str, int] = _ONLY_PIECE
        """The value of `piece`."""
        self.colors = ""
        """Differs between two evaluations if a colour's name may."""
        self.translations: dict[object, tuple[str, object]] = {}
        """What built-in formulas have printed, by their inputs."""

    @property
    def findings(self) -> Findings:
        return self.translator.findings

    def color(self, name: str) -> Color:
        """Returns the colour that a filter is given. A layout also knows the palette's."""
        if color := Color.parse(name):
            return color
        hint = 'write a CSS name or "#rrggbb"; the palette can be used only in a layout'
        raise Problem(
            "bad-value", f'"{name[:40]}" is not a colour', hint, getattr(name, "at", None)
        )


@dataclass(frozen=True)
class Names:
    """The names that a layout may use, known before any row is drawn. The nearest wins."""

    constants: Mapping[str, object]
    """`game`, `params`, `facts` and `tables`. For a component also `piece`, whose value varies."""
    table: Table | None = None
    translated: frozenset[int] | None = None
    """The columns to translate; None for any that holds words."""
    locals: frozenset[str] = frozenset()

    def plus(self, *names: str) -> Names:
        return Names(self.constants, self.table, self.translated, self.locals.union(names))

    def column(self, name: str) -> int | None:
        return self.table.find(name) if self.table and name not in self.locals else None

    def varies(self, name: str) -> bool:
        if name in self.locals or name == ROW or (name == PIECE and name in self.constants):
            return True
        return self.column(name) is not None

    def require(self, name: str, at: Origin) -> None:
        """Raises `Problem` for an unknown name. In a built-in layout, such a name is just blank."""
        if not (self.varies(name) or name in self.constants or at.built_in):
            raise self.unknown(name, at)

    def unknown(self, name: str, at: Origin | None) -> Problem:
        columns = self.table.names if self.table else ()
        hint = _NAME_HINTS.get(name) or did_you_mean(
            name, [*columns, *self.locals, *self.constants]
        )
        nearest = did_you_mean(name, columns)
        if name in _NAME_HINTS and name != PIECE and name.casefold() in nearest.casefold():
            hint = nearest
        tables = self.constants.get(TABLES)
        if isinstance(tables, TablesValue) and name in tables:
            hint = f"for the table, write tables.{name}; else {hint}"
        if name[:1].isupper() and not hint.startswith("did you mean"):
            hint = f"if it is a word, quote it: '{name}'; else {hint}"
        return Problem("unknown-key", f'there is no column or value named "{name}"', hint, at)


class Scope:
    """One row's values, and those that `repeat` and `use` have set."""

    __slots__ = ("evaluation", "locals", "names", "row")

    def __init__(
        self, names: Names, row: Row | None, local: dict[str, object], evaluation: Evaluation
    ) -> None:
        self.names, self.row, self.locals, self.evaluation = names, row, local, evaluation

    def plus(self, values: Mapping[str, object]) -> Scope:
        return Scope(self.names, self.row, {**self.locals, **values}, self.evaluation)

    def get(self, name: str) -> object | None:
        if name in self.locals:
            return self.locals[name]
        column = self.names.column(name)
        # A column named `game` or `row` is found, but must not hide `game.title` or `row['x']`.
        if name == ROW or name in self.names.constants:
            inner = self.names.constants.get(name, _RowView(self))
            if name == PIECE:
                inner = self.evaluation.piece
            return inner if column is None else CellWithMembers.of(self.cell(column), inner)
        return None if column is None else self.column_value(column)

    def plain_values(self, names: Iterable[str]) -> tuple[object, ...] | None:
        """Returns the values of these names as a key for a cache, or None if any is a text."""
        values = tuple(map(self.locals.get, names))
        # Without their types, a blank, 0 and False would be one key.
        types = tuple(map(type, values))
        if not _PLAIN.issuperset(types):
            for value in values:
                if type(value) not in _PLAIN and (type(value) is not Cell or len(value)):
                    return None
        return values + types

    def plain_key(self, names: Iterable[str]) -> object:
        """Like `plain_values`, for a cache that outlives the palette."""
        values = self.plain_values(names)
        return None if values is None else (self.evaluation.colors, values)

    def column_value(self, column: int) -> Cell:
        """Returns a cell. One that stands for a combined table's row has that row's columns."""
        assert self.names.table is not None
        if group := self.names.table.groups.get(column):
            return CellWithMembers.of(self.cell(column), _GroupView(self, group))
        return self.cell(column)

    def cell(self, column: int) -> Cell:
        assert self.row is not None
        assert self.names.table is not None
        if (read := self.evaluation.columns_read) is not None:
            read.append(column)
        text, translated = self.row.cells[column], self.names.translated
        if isinstance(text, Phrase):
            return Cell(text, text.at, text.context)
        wanted = has_words(text) if translated is None else column in translated
        context = column_context(self.names.table, column) if wanted else ""
        return Cell(text, self.row.at(column), context)

    def translate(self, value: object, room: str) -> str:
        """Returns a value as it prints in the kit's language."""
        if isinstance(value, Cell):
            if (read := self.evaluation.columns_read) is not None and (row := self.row):
                # It may have come inside a list or a mapping, where `tracking` does not look.
                read += [column for column in range(len(row.cells)) if row.at(column) == value.at]
            if value.translate_in:
                return value.translate_in(room)
            if value.context:
                return self.evaluation.translator.text(str(value), value.context, value.at, room)
            return str(value)
        if isinstance(value, list | tuple):
            return self.evaluation.translator.join(self.translate(inner, room) for inner in value)
        return show(value)

    @contextmanager
    def tracking(self, names: Iterable[str]) -> Iterator[list[str]]:
        """Yields a list that, after the block, holds the columns read in it or behind `names`."""
        evaluation, row, table = self.evaluation, self.row, self.names.table
        outer, read, columns = evaluation.columns_read, list[int](), list[str]()
        evaluation.columns_read = read
        try:
            yield columns
        finally:
            if row is not None and table is not None:
                cells = {value.at for name in names if isinstance(value := self.get(name), Cell)}
                read += [column for column in range(len(row.cells)) if row.at(column) in cells]
                columns += [table.columns[column] for column in dict.fromkeys(read)]
            evaluation.columns_read = outer
            if outer is not None:
                outer += read

    def with_accept(self, at: Origin) -> Origin:
        """Returns a place in a layout, with the warnings that this row accepts."""
        return at._replace(accept=at.accept | self.row.at().accept) if self.row else at


class _RowView(Mapping[str, Cell]):
    """The value of `row`: the row's cells, by column name."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def __getitem__(self, name: str) -> Cell:
        if (column := self._scope.names.column(str(name))) is None:
            raise KeyError(name)
        return self._scope.column_value(column)

    def __iter__(self) -> Iterator[str]:
        table = self._scope.names.table
        return iter(table.columns if table else ())

    def __len__(self) -> int:
        return len(list(iter(self)))


class _GroupView(Mapping[str, Cell]):
    """The columns of a combined table's row, such as `clan.icon`."""

    def __init__(self, scope: Scope, columns: Mapping[str, int]) -> None:
        self._scope, self._columns = scope, columns

    def __getitem__(self, name: str) -> Cell:
        cell = self._scope.cell(self._columns[fold(str(name))])
        return LookedUpCell(cell, cell.at, cell.context)

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


def members(value: object) -> Mapping[object, object] | None:
    """Returns the mapping that `value.name` looks in, or None if there is none."""
    value = value.members if isinstance(value, CellWithMembers) else value
    return value if isinstance(value, Mapping) else None
