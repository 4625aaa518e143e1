"""Runs a game's `checks`, and reports each failure with its values."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from kitpress.checks.condition import Condition, shown
from kitpress.checks.deck import Deck, PieceFinder
from kitpress.checks.groups import GroupRows, groups
from kitpress.checks.odds import chance
from kitpress.checks.shortcut import Columns, RowFunction
from kitpress.content import Component, Game, Scalar, Table, fold, limits, quoted
from kitpress.content.check import Check
from kitpress.content.values import ListCell
from kitpress.expressions import TableValue, as_cells
from kitpress.findings import Findings, Origin, Problem
from kitpress.layout.renderer import nest_values
from kitpress.tables import tables_of

MAX_CHECKS = 500
MAX_CHECKED_ROWS = 5_000_000
"""For all of a game's checks together."""
MAX_FAILURES = 100
"""The most that are reported for one check."""


class _Failure(NamedTuple):
    values: str
    expected: str
    at: Origin
    piece: str = ""


_Results = Iterator[_Failure | Problem]


def run_checks(
    game: Game, components: Mapping[str, Component], facts: Mapping[str, object], findings: Findings
) -> None:
    """Runs every check. `facts` is the value of that name in their expressions."""
    if len(game.checks) > MAX_CHECKS:
        message = f"this game has more than {MAX_CHECKS} checks"
        findings.error("limit", message, game.at("checks"), "join some of them with `and`")
        return
    runner = _Runner(game, components, facts)
    for check in (check for check in game.checks if not check.has_faults):
        try:
            _report(check, runner.run(check), findings)
        except Problem as problem:
            findings.report(problem, check.at())
            if problem.code == "limit":
                return
    for columns in runner.decks.values():
        findings.merge(columns.deck.count_faults)


def _report(check: Check, results: _Results, findings: Findings) -> None:
    report = findings.warning if check.severity == "warning" else findings.error
    for result in islice(results, MAX_FAILURES):
        if isinstance(result, Problem):
            findings.report(result, check.at())
            continue
        title = " ".join(check.message.split()).rstrip(".:")
        message = f"{title}: {result.values}" if title else result.values
        place = (
            "" if result.at == check.at() else f" on line {check.at().line} of {check.at().file}"
        )
        report(
            "check", message, result.at, f"the check{place} expects {result.expected}", result.piece
        )
    if next(results, None):
        message = f"this check fails more than {MAX_FAILURES} times, and only those are listed"
        report("check", message, check.at(), "mend them, and check again")


class _Runner:
    """Has one method for each form of check. Each yields the failures, and may raise `Problem`."""

    def __init__(
        self, game: Game, components: Mapping[str, Component], facts: Mapping[str, object]
    ) -> None:
        self._tables, self._components = tables_of(game), components
        self._constants = {
            **self._tables.constants,
            "params": as_cells(game.params),
            "facts": as_cells(nest_values(facts)),
        }
        self._pieces = PieceFinder(components)
        self._checked_rows = 0
        self.decks: dict[Table, Columns] = {}

    def run(self, check: Check) -> _Results:
        form = check.form()
        if form == "expect":
            yield from self._game(check)
            return
        key = "deck" if form == "deck" else "each"
        columns = self._columns(getattr(check, key), check.at(key))
        if not columns.deck.rows and form != "deck":
            return
        if form in ("by", "deck") and columns.deck.has_bad_counts:
            return
        picked = []
        if check.where:
            where = Condition(check.where, columns, self._constants, _row_values(columns.deck))
            for index, result in where.results(range(len(columns.deck.rows))):
                if isinstance(result, Problem):
                    yield result
                elif result:
                    picked.append(index)
        rows = picked if check.where else range(len(columns.deck.rows))
        methods: dict[str, Callable[[Check, Columns, Sequence[int]], _Results]] = {
            "each": self._each,
            "by": self._groups,
            "unique": self._unique,
            "column": self._references,
            "deck": self._draw,
        }
        yield from methods[form](check, columns, rows)

    def _columns(self, name: str, at: Origin) -> Columns:
        table = self._tables.named(name, at)
        self._checked_rows += len(table.rows)
        if self._checked_rows > MAX_CHECKED_ROWS:
            message = f"this game's checks read more than {MAX_CHECKED_ROWS:,} rows"
            raise limits.exceeded(message, at, "join some of them with `and`")
        if table not in self.decks:
            owner = next((c for c in self._components.values() if c.rows is table), None)
            self.decks[table] = Columns(Deck(name, table, owner))
        return self.decks[table]

    def _expect(
        self, check: Check, columns: Columns | None, extra: Mapping[str, RowFunction]
    ) -> Condition:
        assert check.expect is not None
        return Condition(check.expect, columns, self._constants, extra)

    def _at_row(
        self, deck: Deck, index: int, column: int | None, values: str, expected: str
    ) -> _Failure:
        text = f"{quoted(deck.label(index))} {values}"
        return _Failure(text, expected, deck.at(index, column), self._pieces.find(deck, index))

    def _game(self, check: Check) -> _Results:
        expect = self._expect(check, None, {})
        if not expect.holds():
            values = _joined([f"{name} is {value}" for name, value in expect.values().items()])
            yield _Failure(values or "this is not true", expect.source, check.at())

    def _each(self, check: Check, columns: Columns, rows: Sequence[int]) -> _Results:
        deck = columns.deck
        expect = self._expect(check, columns, _row_values(deck))
        for index, result in expect.results(rows):
            if isinstance(result, Problem):
                yield result
            elif not result:
                values = expect.values(index)
                read = (deck.table.find(name.partition("|")[0].strip()) for name in values)
                first = next((column for column in read if column is not None), None)
                yield self._at_row(deck, index, first, _has(values), expect.source)

    def _groups(self, check: Check, columns: Columns, rows: Sequence[int]) -> _Results:
        deck = columns.deck
        by = [deck.column(name) for name in check.by]
        members = groups(deck, by, rows)
        extra: dict[str, RowFunction] = {
            "copies": lambda first: sum([deck.copies[index] for index in members[first]]),
            "rows": lambda first: GroupRows.pick(deck, members[first]),
        }
        expect = self._expect(check, columns, extra)
        for column in sorted(set(expect.expression.columns) - set(by)):
            name = fold(deck.table.columns[column])
            message = f"a group has no one {quoted(name)}, since its rows may differ"
            hint = f"use `copies`, `rows`, or a sum such as rows|sum(attribute='{name}')"
            raise Problem("bad-value", message, hint, check.at("expect"))
        for first, result in expect.results(members):
            if isinstance(result, Problem):
                yield result
            elif not result:
                values = {k: v for k, v in expect.values(first).items() if k not in check.by}
                group = _joined(_cells(deck, first, by))
                yield _Failure(f"{group} {_has(values)}", expect.source, check.at())

    def _unique(self, check: Check, columns: Columns, rows: Sequence[int]) -> _Results:
        deck = columns.deck
        unique = [deck.column(name) for name in check.unique]
        plain = ([" ".join(cell.casefold().split()) for cell in deck.cells(c)] for c in unique)
        keys, firsts = list(zip(*plain, strict=True)), dict[tuple[str, ...], int]()
        for index in rows:
            if (first := firsts.setdefault(keys[index], index)) != index and any(keys[index]):
                text = f"{_joined(_cells(deck, index, unique))} is already on line "
                yield _Failure(
                    text + str(deck.at(first, unique[0]).line),
                    f"each {_joined(check.unique)} once",
                    deck.at(index, unique[0]),
                    self._pieces.find(deck, index),
                )

    def _references(self, check: Check, columns: Columns, rows: Sequence[int]) -> _Results:
        assert check.column is not None
        deck, column = columns.deck, columns.deck.column(check.column)
        if isinstance(check.in_, Scalar):
            self._tables.named(check.in_, check.in_.at)
            known, where = self._tables.value[check.in_], f"a row of {check.in_}"
        else:
            listed = Table.of((value.at, {"value": value}) for value in check.in_)
            known, where = TableValue.of("the list", listed), "in the list"
        as_typed, is_known = set(map(str, known)), cache(known.__contains__)
        cells = deck.cells(column)
        for index in rows:
            cell = cells[index]
            for item in cell.items if isinstance(cell, ListCell) else (cell,):
                if item not in as_typed and item.strip() and not is_known(item):
                    values = f"has {check.column} {shown(item)}, which is not {where}"
                    expected = f"{check.column} to be {where}; {known.missing(str(item)).hint}"
                    yield self._at_row(deck, index, column, values, expected)

    def _draw(self, check: Check, columns: Columns, rows: Sequence[int]) -> _Results:
        deck = columns.deck
        size, wanted = sum(deck.copies), sum(deck.copies[index] for index in rows)
        if check.draw > size:
            message = f"{deck.name} has {size:,} copies, too few to draw {check.draw}"
            raise Problem("check", message, "draw fewer, or add cards", check.at("draw"))
        least = 0 if check.given("at_most") and not check.given("at_least") else check.at_least
        odds = float(chance(size, wanted, check.draw, least, check.at_most))
        expect = self._expect(check, None, {"chance": lambda _: odds})
        if not expect.holds():
            bounds = [f"at least {least}"] * bool(least)
            bounds += [f"at most {check.at_most}"] * check.given("at_most")
            such = f" where {check.where}" if check.where else ""
            text = (
                f"the chance is {odds:.6g} that {check.draw} cards drawn from {size:,} hold "
                f"{_joined(bounds) or 'any number'} of the {wanted:,}{such}"
            )
            yield _Failure(text, expect.source, check.at())


def _row_values(deck: Deck) -> dict[str, RowFunction]:
    """Returns what a row has besides its columns: `copies`, unless a column has that name."""
    return {} if deck.table.find("copies") is not None else {"copies": lambda i: deck.copies[i]}


def _cells(deck: Deck, index: int, columns: Sequence[int]) -> list[str]:
    return [f"{deck.table.columns[c]} {shown(deck.rows[index].cells[c])}" for c in columns]


def _has(values: Mapping[str, str]) -> str:
    """Returns the end of a sentence that gives these values, such as `has 11 copies`."""
    singular = {"copies": "1 copy", "rows": "1 row"}
    parts = [
        (singular[name] if value == "1" else f"{value} {name}")
        if name in singular
        else f"{name} {value}"
        for name, value in values.items()
    ]
    return f"has {_joined(parts)}" if parts else "fails"


def _joined(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
