"""The compiled values of a layout that need no Jinja: plain text, and a bare name."""

from __future__ import annotations

from kitpress.content import Phrase, Scalar
from kitpress.expressions.cell import Cell, LookedUpCell
from kitpress.expressions.scope import PIECE, Names, Scope, members
from kitpress.expressions.table_values import TablesValue, TableValue
from kitpress.findings import Origin, Problem, did_you_mean
from kitpress.translate import show


class Template:
    """Text with no expression in it. Subclasses compute theirs."""

    names: frozenset[str] = frozenset()
    """The names that it reads and that can differ from one drawing to the next."""
    reads: frozenset[str] = frozenset()
    """All the names that it reads."""

    def __init__(self, source: Scalar) -> None:
        self.source = source

    def value(self, scope: Scope) -> object:
        """Returns the value of a lone expression, such as a number or a list, or else the text."""
        return Cell(self.source, self.source.at, "label")

    def result(self, scope: Scope) -> object:
        """Like `value`, but an expression that gives one cell returns that very cell."""
        return self.value(scope)

    def text(self, scope: Scope) -> str:
        """Returns the text in the source language."""
        return self.source

    def translate(self, scope: Scope, room: str) -> str:
        """Returns the text in the kit's language."""
        return scope.translate(self.value(scope), room)

    def origin(self, scope: Scope) -> Origin:
        """Returns where to correct its value: the first cell that it reads, or else the layout."""
        for name in sorted(self.names, key=self.source.find):
            if isinstance(value := scope.get(name), Cell):
                return scope.with_accept(value.at)
        return scope.with_accept(self.source.at)


def require_piece_column(names: Names, at: Origin) -> None:
    """Raises `Problem` if `piece` is used alone where it is neither a column nor a local value."""
    if names.column(PIECE) is None and PIECE not in names.locals:
        hint = "write piece.number or piece.total"
        raise Problem("unknown-key", 'there is no column named "piece"', hint, at)


class BareName(Template):
    """A bare name, such as `{{ cost }}` or `{{ game.title }}`."""

    def __init__(self, source: Scalar, path: str, names: Names) -> None:
        super().__init__(source)
        self._name, *self._path = path.split(".")
        names.require(self._name, source.at)
        if path == PIECE:
            require_piece_column(names, source.at)
        self._column = None if self._path else names.column(self._name)
        self.reads = frozenset([self._name])
        self.names = frozenset([self._name] if names.varies(self._name) else [])

    def value(self, scope: Scope) -> object:
        value = scope.get(self._name)
        for depth, key in enumerate(self._path):
            within = members(value) or {}
            if isinstance(value, TablesValue) and not self.source.at.built_in:
                within = {key: value[Cell(key, self.source.at)]}
            if isinstance(value, TableValue):
                if (row := value.find(key)) is None:
                    raise value.missing(Cell(key, self.source.at))
                within = {key: row}
            if key not in within and not self.source.at.built_in:
                hint = did_you_mean(key, map(str, within)) or f"a filter is written value|{key}"
                owner = ".".join([self._name, *self._path[:depth]])
                raise Problem("unknown-key", f'{owner} has no "{key}"', hint, self.source.at)
            value = within.get(key)
        return Cell("", self.source.at) if value is None else value

    def origin(self, scope: Scope) -> Origin:
        if self._path and isinstance(value := self.value(scope), LookedUpCell):
            return scope.with_accept(value.at)
        return super().origin(scope)

    def text(self, scope: Scope) -> str:
        if self._column is not None and scope.row is not None:
            return scope.row.cells[self._column]
        return show(self.value(scope))

    def translate(self, scope: Scope, room: str) -> str:
        as_typed = self._column is not None and not scope.evaluation.translator.active
        # An engine's rows may hold kitpress's own words, which are not in the game's language.
        if as_typed and not isinstance(text := self.text(scope), Phrase):
            return text
        return super().translate(scope, room)
