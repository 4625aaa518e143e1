"""What the names in an expression stand for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from kitpress.content import Phrase, Row, Table
from kitpress.expressions.cell import Cell
from kitpress.findings import Origin, Problem, did_you_mean
from kitpress.translate import Translator, has_words, show

ROW = "row"
_ELSEWHERE = {
    "palette": "a colour of the palette goes by its bare name, as in `fill: ink`",
    "len": "write value|length",
    "str": "write value|string",
    **{name: f"write [a, b]|{name}" for name in ("min", "max", "sum")},
    **{name: f"write value|{name}" for name in ("abs", "float", "int", "round")},
}
"""Hints for names that other languages have."""


@dataclass(slots=True)
class Meter:
    """The work that one piece has asked for."""

    steps: int = 0
    """Those that its expressions have taken between them."""
    compiled: int = 0
    """The elements of the layouts that its row chose, or at first of the layout itself."""


@dataclass(frozen=True)
class Names:
    """The names that a layout may use, known before any row is drawn. The nearest wins."""

    constants: Mapping[str, object]
    """`game`, `params` and `facts`."""
    words: Translator
    table: Table | None = None
    translated: frozenset[int] | None = None
    """The columns to translate; None for any that holds words."""
    locals: frozenset[str] = frozenset()
    meter: Meter = field(default_factory=Meter)

    def plus(self, *names: str) -> Names:
        return replace(self, locals=self.locals.union(names))

    def column(self, name: str) -> int | None:
        return self.table.find(name) if self.table and name not in self.locals else None

    def varies(self, name: str) -> bool:
        return name in self.locals or name == ROW or self.column(name) is not None

    def require(self, name: str, at: Origin) -> None:
        """A built-in layout may name a column that a game does not have: it is blank there."""
        if not (self.varies(name) or name in self.constants or at.built_in):
            raise self.unknown(name, at)

    def unknown(self, name: str, at: Origin | None) -> Problem:
        columns = self.table.names if self.table else ()
        hint = _ELSEWHERE.get(name) or did_you_mean(name, [*columns, *self.locals, *self.constants])
        if name[:1].isupper() and not hint.startswith("did you mean"):
            hint = f"if it is a word, quote it: '{name}'; else {hint}"
        return Problem("unknown-key", f'there is no column or value named "{name}"', hint, at)


class Scope:
    """One row's values, and those that `repeat` and `use` have set."""

    __slots__ = ("locals", "names", "row")

    def __init__(self, names: Names, row: Row | None, local: Mapping[str, object]) -> None:
        self.names, self.row, self.locals = names, row, local

    def plus(self, values: Mapping[str, object]) -> Scope:
        return Scope(self.names, self.row, {**self.locals, **values})

    def get(self, name: str) -> object | None:
        if name in self.locals:
            return self.locals[name]
        column = self.names.column(name)
        # A column named `game` or `row` is found, but must not hide `game.title` or `row['x']`.
        if name == ROW or name in self.names.constants:
            inner = self.names.constants.get(name, _RowView(self))
            return inner if column is None else _Both.of(self.cell(column), inner)
        return None if column is None else self.cell(column)

    def cell(self, column: int) -> Cell:
        assert self.row is not None
        assert self.names.table is not None
        text, translated = self.row.cells[column], self.names.translated
        if isinstance(text, Phrase):
            return Cell(text, text.at, text.context)
        wanted = has_words(text) if translated is None else column in translated
        context = f"card {self.names.table.columns[column].lower()}" if wanted else ""
        return Cell(text, self.row.at(column), context)

    def speak(self, value: object, room: str) -> str:
        """A value as it prints in the kit's language."""
        if isinstance(value, Cell):
            if value.say:
                return value.say(room)
            if value.context:
                return self.names.words.text(str(value), value.context, value.at, room)
            return str(value)
        if isinstance(value, list | tuple):
            return ", ".join(self.speak(inner, room) for inner in value)
        return show(value)

    def blame(self, at: Origin) -> Origin:
        """A place in a layout, under this row's `accept`."""
        return at._replace(accept=at.accept | self.row.at().accept) if self.row else at


class _Both(Cell):
    members: object

    @staticmethod
    def of(cell: Cell, members: object) -> _Both:
        both = _Both(cell, cell.at, cell.context)
        both.members = members
        return both


class _RowView(Mapping[str, Cell]):
    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def __getitem__(self, name: str) -> Cell:
        if (column := self._scope.names.column(str(name))) is None:
            raise KeyError(name)
        return self._scope.cell(column)

    def __iter__(self) -> Iterator[str]:
        table = self._scope.names.table
        return iter(table.columns if table else ())

    def __len__(self) -> int:
        return len(list(iter(self)))


def members(value: object) -> Mapping[object, object] | None:
    """What `value.name` looks in, if it is a mapping."""
    value = value.members if isinstance(value, _Both) else value
    return value if isinstance(value, Mapping) else None
