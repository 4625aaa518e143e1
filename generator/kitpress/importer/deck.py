"""Works out what the columns of a deck are for."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from kitpress.content import fold, templates
from kitpress.findings import UsageError
from kitpress.import_base.request import Corrections, Guess
from kitpress.import_base.roles import Roles, is_figures, is_numeric, is_wordy, named_column
from kitpress.import_base.sheets import Column, Sheet
from kitpress.import_base.vocabulary import ANSWERS, DECK, SERIALS, UNSURE_COUNTS
from kitpress.importer.pictures import ImageIndex, Pictures, looks_like_files
from kitpress.scene import Color

MAX_TYPES = 24
_SHORT, _LONG = 5, 30
"""Characters: up to the first, a value is a figure; past the second, a paragraph."""


@dataclass
class Deck:
    id: str
    roles: Roles
    pictures: Pictures | None
    """None where the picture's column names built-in icons, or there is no such column."""

    @property
    def _others(self) -> list[Column]:
        return [column for column in self.roles.spare if column.values and column.words != "accept"]

    @property
    def figures(self) -> list[Column]:
        short = (c for c in self._others if c.is_numeric and c.longest <= _SHORT)
        return [column for column in short if column.words not in SERIALS]

    @property
    def paragraphs(self) -> list[Column]:
        return [column for column in self._others if column.longest > _LONG]

    @property
    def details(self) -> list[Column]:
        shown = self.figures + self.paragraphs
        return [column for column in self._others if column not in shown]

    def guesses(self) -> list[Guess]:
        guesses = self.roles.guesses()
        if not self.roles.get("count"):
            guesses.append(Guess("count", "one of each", "--column count=HEADER"))
        if pictures := self.pictures:
            found = f"{len(pictures.files)} of {pictures.named} found"
            guesses.append(Guess("pictures", found, "--pictures FOLDER"))
        if headers := ", ".join(column.header for column in self._others):
            guesses.append(Guess("labelled", headers, "--column skip=HEADER"))
        return guesses


def read_deck(id_: str, sheet: Sheet, corrections: Corrections) -> Deck:
    roles = Roles(sheet, DECK, corrections.columns)
    root = Path(corrections.pictures) if corrections.pictures else sheet.folder.root
    album = ImageIndex(root, beside_table=not corrections.pictures)

    def has_pictures(column: Column) -> bool:
        found = album.match(column.values[:50])
        return looks_like_files(column.values) or len(found.files) * 2 > found.named

    roles.by_header("count", _is_count)
    roles.by_header("picture", lambda c: _is_icons(c) or (bool(c.values) and has_pictures(c)))
    roles.by_cells("picture", lambda column: looks_like_files(column.values))
    roles.by_header("color", lambda c: bool(c.values) and all(map(Color.parse, set(c.values))))
    roles.by_header("cost", _is_cost)
    roles.by_header("name", is_wordy)
    for role in ("text", "flavor"):
        roles.by_header(role, lambda column: bool(column.values))
    roles.by_header("type", _is_type)
    roles.by_word("count", lambda c: is_numeric(c) and _counts_cards(c.words))
    roles.by_word("picture", lambda column: is_wordy(column) and has_pictures(column))
    roles.by_word("cost", _is_cost)
    roles.by_word("type", _is_type)
    for role in ("flavor", "text"):
        roles.by_word(
            role, lambda column: any(" " in v for v in column.values) or column.longest > 15
        )
    roles.by_word("name", _is_names)
    roles.by_cells("name", lambda c: _is_names(c) and c.words not in ("id", *ANSWERS))
    if roles.is_open("text"):
        longest = max(roles.spare, key=lambda column: column.usual_length, default=None)
        roles.by_cells("text", lambda column: column is longest and column.usual_length > _LONG)
    if not roles.get("text"):
        roles.by_cells("name", lambda column: bool(column.values))
    _refuse_another_count(roles)
    picture = roles.get("picture")
    is_drawn = picture is None or (_is_icons(picture) and not has_pictures(picture))
    return Deck(id_, roles, None if is_drawn or not picture else album.match(picture.values))


def _is_count(column: Column) -> bool:
    if column.words in UNSURE_COUNTS and column.values:
        return is_figures(column) and len(column.numbers) == len(column.values)
    return fold(column.header) == "count" or bool(column.numbers) or not column.values


def _refuse_another_count(roles: Roles) -> None:
    """In a game, that header means the copies, whatever the flags of its import said."""
    headed, count = named_column(roles.sheet, "count"), roles.get("count")
    is_printed = headed in (*roles.spare, *roles.found.values())
    if headed and headed is not count and (is_printed or not count):
        raise UsageError(
            f'in a game, a column headed "{headed.header}" gives the number of copies. '
            f"Give it another header in {roles.sheet.name}, and import again."
        )


def _counts_cards(header: str) -> bool:
    """`Qty in deck` does; `Damage amount` and `Card num` do not."""
    words = set(header.split())
    plain = {"copies", "qty", "quantity", "quantite", "anzahl", "exemplaires"}
    return bool(words & plain) or ("count" in words and bool(words & {"deck", "print", "total"}))


def _is_cost(column: Column) -> bool:
    return 0 < column.longest <= 10


def _is_type(column: Column) -> bool:
    return is_wordy(column) and column.longest <= 40


def _is_names(column: Column) -> bool:
    is_varied = len(set(column.values)) * 2 > len(column.cells)
    return is_wordy(column) and is_varied and column.usual_length <= 40


def _is_icons(column: Column) -> bool:
    names = set(column.values)
    return bool(names) and all(templates().exists(f"icons/{name}.svg") for name in names)
