"""Classifies each sheet as a deck, routes, tickets or places."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePath
from statistics import mean

from kitpress.content import read_number
from kitpress.engines.routes.importer.colors import color_named
from kitpress.engines.routes.names import plain
from kitpress.findings import UsageError, did_you_mean
from kitpress.import_base.request import Corrections
from kitpress.import_base.roles import SKIP, Roles, is_numeric, is_wordy
from kitpress.import_base.sheets import Column, Sheet
from kitpress.import_base.vocabulary import DECK, LINKS

KINDS = ("deck", "routes", "tickets", "places", SKIP)

Sorted = list[tuple[str, Sheet]]


def sort_sheets(sheets: Sequence[Sheet], corrections: Corrections) -> Sorted:
    """Each sheet with its kind, in the order given."""
    kinds = _stated(sheets, corrections)
    links = {
        index: link_roles(sheet, corrections)
        for index, sheet in enumerate(sheets)
        if kinds.get(index) in ("routes", "tickets")
        or (index not in kinds and _holds_links(sheet, corrections))
    }
    likeliest = sorted(links, key=lambda index: _routes_merit(links[index]), reverse=True)
    for index in (index for index in likeliest if index not in kinds):
        is_routes = "routes" not in kinds.values() or _has_colors(links[index])
        kinds[index] = "routes" if is_routes and not _has_only_points(links[index]) else "tickets"
    if not {"routes", "tickets", "places"}.intersection(kinds.values()):
        return _decks(sheets, kinds)
    places = set().union(*(_ends(links[index]) for index in links if kinds[index] == "routes"))
    places = places or set().union(*map(_ends, links.values()))
    for index, sheet in enumerate(sheets):
        if index not in kinds:
            kinds[index] = _kind_beside_routes(sheet, places)
    return [(kinds[index], _with_first_row(sheet, places)) for index, sheet in enumerate(sheets)]


def _stated(sheets: Sequence[Sheet], corrections: Corrections) -> dict[int, str]:
    kinds: dict[int, str] = {}
    for name, kind in corrections.kinds.items():
        if kind not in KINDS:
            raise UsageError(f'--as: "{kind}" is no kind of table; {did_you_mean(kind, KINDS)}')
        names = (PurePath(name).name, name)
        meant = [i for i, s in enumerate(sheets) if not name or {s.name, s.file, s.part} & {*names}]
        if not meant:
            hint = did_you_mean(name, [sheet.name for sheet in sheets])
            raise UsageError(f'--as: "{name}" is not among the tables; {hint}')
        kinds |= dict.fromkeys(meant, kind)
    return kinds


def link_roles(sheet: Sheet, corrections: Corrections) -> Roles:
    """The columns of routes or tickets, as far as their headers and their cells tell."""
    roles = Roles(sheet, LINKS, corrections.columns)
    for role in LINKS:
        roles.by_header(role)
    for role in ("from", "to", "color"):
        roles.by_word(role, is_wordy)
    for role in ("length", "points"):
        roles.by_word(role, is_numeric)
    for role in ("from", "to"):
        roles.by_cells(role, lambda column: is_wordy(column) and not _is_colors(column))
    roles.by_cells("color", _is_colors)
    return roles


def _is_colors(column: Column) -> bool:
    named = sum(color_named(value.split("/")[0]) is not None for value in column.values[:200])
    return is_wordy(column) and named >= 0.8 * len(column.values[:200])


def _has_colors(roles: Roles) -> bool:
    return bool((color := roles.get("color")) and color.values)


def _has_only_points(roles: Roles) -> bool:
    return bool(roles.get("points") and not roles.get("length") and not _has_colors(roles))


def _ends(roles: Roles) -> set[str]:
    columns = filter(None, (roles.get("from"), roles.get("to")))
    return {plain(value) for column in columns for value in column.values}


def _is_named(roles: Roles, role: str) -> bool:
    column = roles.get(role)
    return roles.sheet.header != 0 and column is not None and column.words in LINKS[role]


def _holds_links(sheet: Sheet, corrections: Corrections) -> bool:
    roles = link_roles(sheet, corrections)
    start, end = roles.get("from"), roles.get("to")
    if start and start.words == "from" and _is_named(roles, "length") and len(sheet.columns) <= 4:
        return True  # even with no other end, which is then reported
    if not start or not end or min(len(start.values), len(end.values)) < 0.8 * len(start.cells):
        return False
    headers = {column.words for column in sheet.columns} if sheet.header != 0 else set()
    is_deck = any(headers.intersection(DECK[role]) for role in ("count", "text", "picture"))
    is_named = _is_named(roles, "from") and _is_named(roles, "to")
    starts, ends = set(map(plain, start.values)), set(map(plain, end.values))
    differ = sum(a != b for a, b in zip(start.cells, end.cells, strict=True)) > len(start.cells) / 2
    shared = differ and len(starts & ends) >= 0.15 * len(starts | ends)
    if is_deck or headers.intersection(DECK["name"]):
        return is_named and shared
    return is_named or shared


def _routes_merit(roles: Roles) -> tuple[bool, bool, float]:
    """Routes have colours and lengths, and their numbers are smaller than a ticket's points."""
    numbers = (
        roles.get("length") or roles.get("points") or next(filter(is_numeric, roles.spare), None)
    )
    usual = mean(numbers.numbers) if numbers and numbers.numbers else 1e9
    return _has_colors(roles), not _has_only_points(roles), -usual


def _kind_beside_routes(sheet: Sheet, places: set[str]) -> str:
    """A few tickets may share no end with one another, but they do with the routes."""
    naming = [
        column
        for column in sheet.columns
        if sum(plain(value) in places for value in column.values) * 2 > len(column.cells)
    ]
    wordy = [column for column in naming if is_wordy(column)]
    if len(wordy) > 1 and list(map(plain, wordy[0].cells)) != list(map(plain, wordy[1].cells)):
        return "tickets"
    if naming:
        return "places"
    if sheet.part:
        return SKIP
    raise UsageError(
        f"{sheet.name} names none of the places of the routes, so what it holds cannot be told. "
        f"Leave it out, or say with --as {sheet.name}=tickets, or =places."
    )


def _with_first_row(sheet: Sheet, places: set[str]) -> Sheet:
    """A first line that names places is a row, though it has no number or begins with `Start`."""
    headers = [plain(header) for header in sheet.table.columns]
    naming = [header in places for header in headers[:2]]
    has_number = any(read_number(header) is not None for header in headers)
    is_row = all(naming) or (any(naming) and has_number)
    return sheet.without_header() if sheet.grid and sheet.header and is_row else sheet


def _decks(sheets: Sequence[Sheet], kinds: dict[int, str]) -> Sorted:
    """Of a workbook's sheets, the most like a deck, and any others with the same headers."""
    for index, sheet in enumerate(sheets):
        if index not in kinds:
            same_file = [other for other in sheets if other.file == sheet.file]
            best = max(same_file, key=_deck_merit)
            is_deck = _deck_merit(sheet)[0] >= 3 or sheet.table.columns == best.table.columns
            kinds[index] = "deck" if is_deck else SKIP
    return [(kinds[index], sheet) for index, sheet in enumerate(sheets)]


def _deck_merit(sheet: Sheet) -> tuple[int, int]:
    headers = {column.words for column in sheet.columns}
    roles = sum(bool(headers.intersection(names)) for names in DECK.values())
    return roles, len(sheet.table.rows) * len(sheet.columns)
