"""Runs `kitpress import`, which turns a user's tables into a game folder."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from kitpress.content import read_language, read_size
from kitpress.content.delimited import DelimitedGrid
from kitpress.content.table_reader import read_encoding, read_separator
from kitpress.engines.routes.importer.classify import Sorted, sort_sheets
from kitpress.engines.routes.importer.map_game import write_map
from kitpress.engines.routes.importer.map_tables import MapTables
from kitpress.findings import Problem, UsageError, did_you_mean
from kitpress.import_base.request import Corrections, Draft, Guess
from kitpress.import_base.roles import SKIP, named_column
from kitpress.import_base.sheets import Sheet, read_sheets
from kitpress.import_base.vocabulary import DECK, LINKS, PLACES, language_of
from kitpress.importer.deck_game import read_decks, write_decks

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", " ": "spaces"}


def import_tables(files: Sequence[str], corrections: Corrections) -> Draft:
    """Returns the game. Raises `UnreadableError` for tables with errors."""
    corrections = _checked(corrections)
    sheets = _read(files, corrections)
    if not corrections.language:
        language = language_of(header for sheet in sheets for header in sheet.table.columns)
        corrections = replace(corrections, language=language)
        if any(not sheet.encoding.startswith("utf") for sheet in sheets if sheet.encoding):
            sheets = _read(files, corrections)  # as the game will, knowing its language
    _check_names(sheets, corrections)
    tables = sort_sheets(sheets, corrections)
    draft = Draft(corrections.title, corrections.language)
    kinds = {kind for kind, _ in tables} - {SKIP}
    if kinds == {"deck"}:
        _import_decks(tables, corrections, draft)
    elif "routes" in kinds and "deck" not in kinds:
        _import_map(tables, corrections, draft)
    else:
        held = ", ".join(f"{sheet.name} as {kind}" for kind, sheet in tables)
        raise UsageError(
            f"a game is made from decks, or from routes with their tickets and places, but these "
            f"read as: {held}. Add the routes, or correct a guess with --as FILE=KIND."
        )
    draft.guesses += [
        Guess("title", draft.title, "--title"),
        Guess("language", draft.language, "--language"),
    ]
    return draft


def _read(files: Sequence[str], corrections: Corrections) -> list[Sheet]:
    return [sheet for file in dict.fromkeys(files) for sheet in read_sheets(file, corrections)]


def _import_decks(tables: Sorted, corrections: Corrections, draft: Draft) -> None:
    decks = read_decks([sheet for kind, sheet in tables if kind == "deck"], corrections)
    accounts = {id(deck.roles.sheet): deck.guesses() for deck in decks}
    _account(tables, accounts, draft)
    write_decks(decks, corrections, draft)


def _import_map(tables: Sorted, corrections: Corrections, draft: Draft) -> None:
    found = MapTables(corrections)
    accounts = {
        id(sheet): found.read(kind, sheet)
        for kind in ("places", "routes", "tickets")
        for held, sheet in tables
        if held == kind
    }
    _account(tables, accounts, draft)
    write_map(found, draft)


def _account(tables: Sorted, accounts: dict[int, list[Guess]], draft: Draft) -> None:
    for kind, sheet in tables:
        outcome = "left out" if kind == SKIP else f"{kind}, {len(sheet.table.rows):,} rows"
        draft.guesses.append(Guess(sheet.name, outcome, "--as FILE=KIND"))
        details = [] if kind == SKIP else [*_reading(sheet), *accounts[id(sheet)]]
        draft.guesses += [guess._replace(subject=f"  {guess.subject}") for guess in details]


def _reading(sheet: Sheet) -> list[Guess]:
    guesses = []
    if isinstance(sheet.grid, DelimitedGrid):
        separator = _SEPARATORS.get(sheet.grid.separator, sheet.grid.separator)
        guesses.append(Guess("file", f"{sheet.encoding}, {separator}", "--encoding, --separator"))
    if sheet.header is not None:
        header = f"line {sheet.header}" if sheet.header else "none"
        guesses.append(Guess("header", header, "--header LINE"))
    # A table that is written anew no longer holds these, so its check will not tell of them.
    return [*guesses, *(Guess(f"line {f.line}", f.message) for f in sheet.findings)]


def _checked(given: Corrections) -> Corrections:
    def read(flag: str, reader: Callable[[str], object]) -> str:
        text = getattr(given, flag)
        try:
            return text and str(reader(text))
        except Problem as problem:
            raise UsageError(f"--{flag}: {problem.message}; {problem.hint}") from None

    read("size", read_size)
    if not all(line.isascii() and line.isdigit() for line in given.headers.values()):
        raise UsageError("--header: give the number of a line, or 0 if there is no header")
    parsed = {"language": read_language, "encoding": read_encoding, "separator": read_separator}
    language, encoding, separator = (read(flag, reader) for flag, reader in parsed.items())
    headers = {Path(file).name: line for file, line in given.headers.items()}
    return replace(
        given, language=language, encoding=encoding, separator=separator, headers=headers
    )


def _check_names(sheets: Sequence[Sheet], corrections: Corrections) -> None:
    """A flag that names nothing would otherwise be passed over in silence."""
    roles = [*DECK, *LINKS, *PLACES, SKIP]
    for role, name in corrections.columns:
        if role not in roles:
            raise UsageError(
                f'--column: "{role}" is no use for a column; {did_you_mean(role, roles)}'
            )
        if name and not any(named_column(sheet, name) for sheet in sheets):
            hint = did_you_mean(name, [header for s in sheets for header in s.table.columns])
            raise UsageError(f'--column: no table has a column "{name}"; {hint}')
    names = {name for sheet in sheets for name in (sheet.name, sheet.file)}
    for name in corrections.headers.keys() - names - {""}:
        raise UsageError(f'--header: "{name}" is not among the tables; {did_you_mean(name, names)}')
