"""Makes a game of cards from decks, at the smallest size at which every row fits."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath

from kitpress.content import GAME_FILE, fold
from kitpress.content.serialize import to_csv, to_yaml
from kitpress.import_base.request import Corrections, Draft, Guess
from kitpress.import_base.sheets import Sheet
from kitpress.importer.card_design import CardDesign, Plan, tint, type_colors
from kitpress.importer.deck import Deck, read_deck
from kitpress.kit import pipeline
from kitpress.press import read_flags
from kitpress.scaffold.writing import write_files

_SIZES = ("poker", "tarot", "jumbo", "a5")


def read_decks(sheets: Sequence[Sheet], corrections: Corrections) -> list[Deck]:
    """One deck is `cards`; several are named after their sheets or files."""
    ids: list[str] = []
    for sheet in sheets:
        sheet.require_sound()
        name = re.sub(r"\W+", "_", fold(sheet.part or PurePath(sheet.file).stem)).strip("_")
        name = name if name and len(sheets) > 1 else "cards"
        ids.append(f"{name}_{len(ids) + 1}" if name in (*ids, "kit", "rules") else name)
    return [read_deck(id_, sheet, corrections) for id_, sheet in zip(ids, sheets, strict=True)]


def write_decks(decks: Sequence[Deck], corrections: Corrections, draft: Draft) -> None:
    sources = {deck.id: _copy(deck, corrections, draft) for deck in decks}
    remaining = {deck.id: _plans(deck, corrections.size) for deck in decks}
    while True:
        plans = {id_: left[0] for id_, left in remaining.items()}
        draft.files[GAME_FILE] = "\n".join([*_game(decks, plans, sources, draft), ""]).encode()
        cramped = [id_ for id_ in _cramped(draft) if len(remaining.get(id_, ())) > 1]
        if not cramped:
            break
        for id_ in cramped:
            del remaining[id_][0]
    for id_, plan in plans.items():
        why = (
            "" if corrections.size or plan.size == _SIZES[0] else ", as a smaller card is too full"
        )
        draft.guesses.append(Guess(f"size of {id_}", plan.size + why, "--size"))


def _plans(deck: Deck, size: str) -> list[Plan]:
    """The picture gives way first, then the card's size, and last the type."""
    steps = [(0.38, 8), (0.3, 7), (0.22, 6)] if deck.roles.get("picture") else [(0, 7), (0, 6)]
    roomy = [
        Plan(each, picture, least)
        for each in ([size] if size else _SIZES)
        for picture, least in steps
    ]
    return [*roomy, *(roomy[-1]._replace(least=least) for least in (5, 4, 3))]


def _cramped(draft: Draft) -> set[str]:
    """The decks in which some text does not fit, by the very check that a build makes."""
    # Pictures take the same room whether they are there or not, and are slow to read.
    files = {name: draft.files[name] for name in (GAME_FILE, *draft.tables)}
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), files)
        findings = pipeline.check(scratch, read_flags({"jobs": 1})).findings
    return {f._piece.rpartition(":")[0] for f in findings if f.code == "text-overflow"}


def _copy(deck: Deck, corrections: Corrections, draft: Draft) -> object:
    """Adds a deck's files to the draft, and returns what its `rows` key must say."""
    sheet, count = deck.roles.sheet, deck.roles.get("count")
    columns = {"count": count.header} if count and fold(count.header) != "count" else {}
    file, part, keys = sheet.file, sheet.part, sheet.source(corrections.encoding, columns)
    content: bytes | Path = sheet.folder.root / file
    if keys is None:
        file, part, keys = f"{deck.id}.csv", "", {"header": 1, "separator": ","}
        content = to_csv([sheet.table.columns, *(row.cells for row in sheet.table.rows)])
        draft.guesses.append(Guess(file, f"the rows of {sheet.name}, in a form that a game reads"))
    if draft.files.get(file, content) != content or file.lower() == GAME_FILE:
        file = f"{deck.id}/{file}"
    if file not in draft.files:
        draft.files[file] = content
        draft.tables.append(file)
    draft.files |= deck.pictures.files if deck.pictures else {}
    if separator := keys.get("separator"):
        keys["separator"] = {"\t": "tab", " ": "space"}.get(separator, separator)
    if columns:
        keys["columns"] = columns
    name = f"{file}#{part}" if part else file
    return {"file": name, **keys} if keys else name


def _game(
    decks: Sequence[Deck], plans: Mapping[str, Plan], sources: Mapping[str, object], draft: Draft
) -> list[str]:
    lines = [*draft.opening(), "", 'palette: {ink: "#22252a", quiet: "#565c66", accent: "#2f6690"}']
    if colors := {name: color for deck in decks for name, color in type_colors(deck).items()}:
        lines += ["params:", "  colors:  # by type of card"]
        lines += [f"    {to_yaml(name)}: {to_yaml(color)}" for name, color in colors.items()]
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
    return lines
