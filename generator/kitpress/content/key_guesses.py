"""Gives the right key for a word that other tools use, or for a key in the wrong place."""

from __future__ import annotations

from collections.abc import Collection

from kitpress.content.table import fold

_GUESSES = {
    "where": "filter filters if when only condition query select include exclude keep",
    "sort": "order order_by orderby sort_by sortby sorted reverse descending desc",
    "combine": "product cross cross_join matrix cartesian combinations permutations generate "
    "foreach for_each each range",
    "add": "compute computed calculate calculated derive derived formula formulas set with "
    "mutate extra add_columns",
    "table": "from source use base name ref rows data",
    "file": "path src csv xlsx filename",
    "url": "link href address uri google_sheet google_sheets gsheet sheet_url remote",
    "tables": "data datasets lookup lookups sheets sources",
    "glossary": "keywords terms definitions dictionary",
    "term": "keyword word name",
}
_MEANT = {guess: key for key, guesses in _GUESSES.items() for guess in guesses.split()}
EXAMPLES = {
    "table": "table: cards",
    "where": "where: \"type == 'Event'\"",
    "sort": "sort: [clan, -cost]",
    "combine": "combine: {suit: [red, blue], rank: 1..13}",
    "add": 'add: {power: "attack + defence"}',
}
_LOOK_UP = "look a row up in an expression: tables.clans[clan].color"
_IN_A_TABLE = {
    **dict.fromkeys(("join", "lookup", "look_up", "vlookup", "merge"), _LOOK_UP),
    **dict.fromkeys(("limit", "head", "first", "top"), 'write where: "index < 10"'),
    **dict.fromkeys(("sheet", "tab", "worksheet"), "write file: book.xlsx#Sheet"),
    **dict.fromkeys(("key", "id", "index"), "a table's key is its `id` column, or else its first"),
    **dict.fromkeys(("count", "copies"), "write add: {count: 2}"),
}


def guess_hint(key: str, known: Collection[str]) -> str:
    """Returns a hint for an unknown key among the `known` ones, or blank if there is none."""
    name = fold(key).replace("-", "_")
    meant = _MEANT.get(name, name)
    if meant in known and meant != name:
        example = f" Write {EXAMPLES[meant]}" if meant in EXAMPLES else ""
        return f'did you mean "{meant}"?{example}'
    if "term" in known and name in ("description", "definition", "meaning", "reminder"):
        return 'did you mean "text"?'
    if "combine" in known:
        return _IN_A_TABLE.get(name, "")
    if {"rows", "front"} <= set(known) and meant in EXAMPLES:
        source = "" if meant in ("combine", "table") else "file: cards.csv, "
        return f"it belongs to the table: rows: {{{source}{EXAMPLES[meant]}}}"
    return ""
