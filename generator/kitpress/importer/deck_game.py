"""Makes a game of cards from decks, at the smallest size at which every row fits."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping, Sequence
from heapq import nlargest
from pathlib import Path

from kitpress.content import GAME_FILE
from kitpress.content.serialize import Files, to_csv, to_yaml
from kitpress.import_base.account import Guess
from kitpress.import_base.request import Corrections, Draft
from kitpress.importer.card_design import CardDesign, Plan, tint, type_colors
from kitpress.importer.deck import Deck
from kitpress.importer.deck_cells import picture_params
from kitpress.importer.deck_table import copy_table
from kitpress.kit import pipeline
from kitpress.press import read_flags
from kitpress.scaffold.writing import write_files

_SIZES = ("poker", "tarot", "jumbo", "a5")
_SAMPLE = 12


def write_decks(decks: Sequence[Deck], corrections: Corrections, draft: Draft) -> None:
    """Adds the decks' tables, their pictures and `game.yaml` to the draft."""
    sources = {deck.id: copy_table(deck, draft) for deck in decks}
    plans = {deck.id: _fitting_plan(deck, corrections.size, draft) for deck in decks}
    draft.files[GAME_FILE] = _game(decks, plans, sources, draft)
    for deck in decks:
        draft.files |= deck.pictures.files if deck.pictures else {}
        size = plans[deck.id].size
        why = "" if corrections.size or size == _SIZES[0] else ", as a smaller card is too full"
        draft.guesses.append(Guess(f"size of {deck.id}", size + why, "--size"))


def _fitting_plan(deck: Deck, size: str, draft: Draft) -> Plan:
    """Returns the first plan in which every row fits. The fullest rows are tried first."""
    rows = [row.cells for row in deck.sheet.table.rows]
    fullest = _fullest(rows)
    *plans, last = _plans(deck, size)
    for plan in plans:
        if _fits(deck, plan, fullest, draft) and (
            fullest is rows or _fits(deck, plan, rows, draft)
        ):
            return plan
    return last


def _fullest(rows: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Returns the rows with the most text: in all, and in each column."""
    if len(rows) <= _SAMPLE:
        return rows
    by_cell = [max(rows, key=lambda row: len(row[i])) for i in range(len(rows[0]))]
    by_total = nlargest(
        _SAMPLE, rows, key=lambda row: sum(len(c) + 30 * c.count("\n") for c in row)
    )
    return list(dict.fromkeys([*by_total, *by_cell]))


def _plans(deck: Deck, size: str) -> list[Plan]:
    """The picture gives way first, then the card's size, and last the type."""
    steps = [(0.38, 8), (0.3, 7), (0.22, 6)] if deck.roles.get("picture") else [(0, 7), (0, 6)]
    roomy = [
        Plan(each, picture, least)
        for each in ([size] if size else _SIZES)
        for picture, least in steps
    ]
    return [*roomy, *(roomy[-1]._replace(least=least) for least in (5, 4, 3))]


def _fits(deck: Deck, plan: Plan, rows: Sequence[Sequence[str]], draft: Draft) -> bool:
    """Returns whether all the text of these rows fits, by the very check that a build makes."""
    # Pictures take the same room whether they are there or not, and are slow to read.
    source = {"file": "rows.csv", "header": 1, "separator": ","}
    files: Files = {
        GAME_FILE: _game([deck], {deck.id: plan}, {deck.id: source}, draft),
        "rows.csv": to_csv([deck.sheet.table.columns, *rows]),
    }
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), files)
        findings = pipeline.check(scratch, read_flags({"jobs": 1})).findings
    return not any(finding.code == "text-overflow" for finding in findings)


def _game(
    decks: Sequence[Deck], plans: Mapping[str, Plan], sources: Mapping[str, object], draft: Draft
) -> bytes:
    """Returns `game.yaml`. `sources` holds each deck's `rows` key."""
    lines = [*draft.opening(), "", 'palette: {ink: "#22252a", quiet: "#565c66", accent: "#2f6690"}']
    params = picture_params(decks)
    if colors := {name: color for deck in decks for name, color in type_colors(deck).items()}:
        params += ["  colors:  # by type of card"]
        params += [f"    {to_yaml(name)}: {to_yaml(color)}" for name, color in colors.items()]
    lines += ["params:", *params] if params else []
    lines += ["styles:", *(f"  {to_yaml(d.id)}: {to_yaml({'fill': tint(d)})}" for d in decks)]
    lines += ["", "components:"]
    for deck in decks:
        lines += [
            f"  {to_yaml(deck.id)}:",
            f"    size: {to_yaml(plans[deck.id].size)}  # or bridge, tarot, mini-euro, 70 x 70 ...",
            "    # One design for each row. {{ name }} prints a row's cell under that header.",
            f"    rows: {to_yaml(sources[deck.id])}",
            "    front:",
            *(f"      {line}" for line in CardDesign(deck, plans[deck.id]).front()),
            "    back: card-back  # built in; delete this line for cards with no back",
        ]
    return "\n".join([*lines, ""]).encode()
