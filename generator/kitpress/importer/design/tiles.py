"""Tells a set of square tiles from a deck of cards. A tile prints only its picture."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePath

from kitpress.content.serialize import to_yaml
from kitpress.import_base.account import SKIP, Guess, left_out_warning
from kitpress.import_base.vocabulary import simplified
from kitpress.importer.deck import Deck
from kitpress.importer.deck_cells import picture_source
from kitpress.importer.design.picture_shape import are_square

SIZE = "45 x 45"
_TILE = re.compile(r"\b(?:tile|tuile|plattchen|loseta|tesser[ae]|kafelk[ai])s?\b")


def is_tiles(deck: Deck) -> bool:
    """Returns whether the table is named for tiles, and has square pictures and little to read."""
    sheet, roles = deck.sheet, deck.roles
    if not deck.pictures or "cost" in roles or ("text" in roles and roles["text"].fullness > 0.7):
        return False
    names = simplified(f"{PurePath(sheet.file).stem} {sheet.part} {roles['picture'].words}")
    is_whole = deck.pictures.found == len(deck.pictures.paths) and all(roles["picture"].cells)
    return bool(_TILE.search(names)) and is_whole and are_square(list(deck.pictures.files.values()))


def tile_lines(deck: Deck, rows: object) -> Iterator[str]:
    """Yields the lines of the tiles' component."""
    yield f"  {to_yaml(deck.id)}:"
    yield f"    size: {SIZE}  # in mm"
    yield "    shape: rectangle"
    yield f"    rows: {to_yaml(rows)}  # one design for each row"
    yield "    front:"
    yield f"      - {{type: image, src: {to_yaml(picture_source(deck))}, fit: cover}}"
    yield "    back: card-back  # delete this line for tiles with no back"


def account_for_tiles(deck: Deck) -> list[Guess]:
    """Marks the columns that a tile does not print, and returns the guesses about its design."""
    account, kept = deck.account, [deck.roles.get(use) for use in ("picture", "count")]
    printed = {column.header for column in kept if column}
    unprinted = [use for use in account.columns if use.header not in printed and use.role != SKIP]
    account.columns = [
        use._replace(role=SKIP, reason="a tile shows only its picture") if use in unprinted else use
        for use in account.columns
    ]
    if unprinted:
        headers = ", ".join(f'"{use.header}"' for use in unprinted)
        message = f"the rows are taken for square tiles, which do not print {headers}"
        hint = "for cards that print every column, use --size poker"
        at = deck.sheet.heading_at(deck.roles["picture"])
        account.warnings.append(left_out_warning(message, hint, at))
    return [Guess(f"size of {deck.id}", f"{SIZE}, as they are square tiles", "--size")]
