"""`CardDesign`: which column of a deck fills which slot of the built-in `card` layout."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from kitpress.icons.words import is_icon
from kitpress.import_base.sheets import Column
from kitpress.import_base.vocabulary import DECK, contains
from kitpress.importer.deck import Deck
from kitpress.importer.design import columns
from kitpress.importer.design.choose_icon import icon_for, icon_of_card, language_of, larger
from kitpress.importer.design.resources import icons_in_text, keywords

MAX_TYPES = 24
_MAX_FIGURES, _FIGURE_LENGTH, _COST_LENGTH = 12, 6, 4
_SENTENCE, _MUCH_TEXT = 140, 200


class Figure(NamedTuple):
    """A short value, with its label and icon."""

    column: Column
    label: str
    icon: str


class Block(NamedTuple):
    """A text after a bold label, which may end in a cell of the column `name`."""

    column: Column
    label: str
    name: Column | None = None


class CardDesign:
    """The design of one deck. Each printed column is in one slot."""

    def __init__(self, deck: Deck, language: str) -> None:
        self.deck, roles = deck, deck.roles
        names = [value for use in ("name", "type") if use in roles for value in roles[use].values]
        self.language = language_of(
            [*(c.header for c in deck.labelled), *dict.fromkeys(names)], language
        )
        self._rest = list(deck.labelled)
        self.title, self.text = roles.get("name"), roles.get("text")
        self.flavor, self.cost = roles.get("flavor"), roles.get("cost")
        if self.cost and self.cost.longest > _COST_LENGTH:
            self._rest, self.cost = [self.cost, *self._rest], None
        self.subtitle = self._take([c for c in self._rest if columns.is_subtitle(c)])
        self.type = roles.get("type") or self._take([c for c in self._rest if _is_grouping(c)])
        self.footer = self._take([c for c in self._rest if columns.is_set(c)])
        self.type = self.type or self.footer
        self.footer = None if self.footer is self.type else self.footer
        if self.type and not self.types and self.subtitle and _is_grouping(self.subtitle):
            self.type, self.subtitle = self.subtitle, self.type
        self.type_names = columns.without_sort_numbers(self.types)
        rarities = [] if self.footer else [c for c in self._rest if columns.is_rarity(c)]
        self.rarity = self._take(rarities)
        self.figures = self._figures()
        if not self.cost and len(self.figures) == 1 and _is_bare_number(self.figures[0].column):
            self.cost = self.figures.pop().column
        self.blocks = self._blocks()
        is_alone = not (self.title or self.blocks or self.figures or deck.pictures)
        if is_alone and self.text and self.text.longest <= _SENTENCE:
            self.title, self.text = self.text, None
        self.icon_key, self.icons = self._icons()
        self.replace = self._resources()
        self.arrangement, self.reason = self._arrangement()

    @property
    def types(self) -> list[str]:
        """The types that get a colour and a symbol. One alone, or too many, get none."""
        names = list(dict.fromkeys(self.type.values)) if self.type else []
        return names if 1 < len(names) <= MAX_TYPES else []

    @property
    def is_crowded(self) -> bool:
        """Whether text and labelled figures would leave the usual card's picture no room."""
        letters, figures = self._usual_amounts()
        return bool(self.deck.pictures) and letters > _MUCH_TEXT and figures > 3

    @property
    def _texts(self) -> list[Column]:
        return [block.column for block in self.blocks] + ([self.text] if self.text else [])

    def _take(self, candidates: Sequence[Column]) -> Column | None:
        if candidates:
            self._rest.remove(candidates[0])
        return candidates[0] if candidates else None

    def _figures(self) -> list[Figure]:
        short = [column for column in self._rest if _is_figure(column)][:_MAX_FIGURES]
        self._rest = [column for column in self._rest if column not in short]
        icons: dict[Column, str] = {}
        # Of two headers with one icon, the plainer keeps it.
        for column in sorted(short, key=lambda column: len(column.words.split())):
            found = (icon_for(columns.readable(column), each) for each in (self.language, "en"))
            icon = next(filter(None, found), "") if column.is_headed else ""
            icons[column] = icon if icon not in icons.values() else ""
        labels = {c: "" if icons[c] and not c.words else columns.readable(c) for c in short}
        if len(short) <= 2:
            # A column's letter is only worth printing where there are several to tell apart.
            labels |= {column: "" for column in short if not column.is_headed}
        return [Figure(column, labels[column], icons[column]) for column in short]

    def _blocks(self) -> list[Block]:
        text = [self.text] if self.text else []
        names = columns.named_texts([*self._rest, *text])
        others = [column for column in self._rest if column not in names.values()]
        # A text whose header says more than "text" is one among the others.
        if self.text and (self.text in names or (others and not _is_plain_text(self.text, others))):
            others, self.text = [*others, self.text], None
        blocks = []
        for column in sorted(others, key=lambda column: column.position):
            if name := names.get(column):
                kind = columns.kind_of_pair(name, column) if len(names) > 1 else ""
                blocks.append(Block(column, kind, name))
            else:
                blocks.append(Block(column, columns.readable(column) if column.is_headed else ""))
        return blocks

    def _icons(self) -> tuple[Column | None, dict[str, str]]:
        """Returns the column that chooses a card's icon, and the icon for each of its values.

        With no icons by value, the column's cells are the icons' names.
        """
        deck, language = self.deck, self.language
        stated = deck.icons or (None if deck.pictures else deck.roles.get("picture"))
        if stated and all(map(is_icon, stated.values)):
            return stated, {}
        key = self.title or stated
        if key is None:
            return None, {}
        picture, paths = deck.roles.get("picture"), deck.pictures.paths if deck.pictures else {}
        icons: dict[str, str] = {}
        for row, name in enumerate(key.cells):
            if name and not (picture and picture.cells[row] in paths):
                icon = icon_of_card(name, stated.cells[row] if stated else "", language)
                icons |= {name: larger(icon)} if icon and name not in icons else {}
        return (key if icons else None), icons

    def _resources(self) -> dict[str, str]:
        texts = self._texts
        figures = {figure.label: figure.icon for figure in self.figures if figure.icon}
        names = self.title.values if self.title else []
        values = [value for column in texts for value in column.values]
        icons = icons_in_text(values, figures, names, self.language)
        return icons | {word: f"**{word}**" for word in keywords(values) if word[:-1] not in icons}

    def _usual_amounts(self) -> tuple[float, float]:
        """Returns how many letters of text and how many figures the usual card has."""
        texts = self._texts
        rows = range(len(self.deck.sheet.table.rows))
        letters = median(sum(len(column.cells[row]) for column in texts) for row in rows)
        figures = median(sum(bool(f.column.cells[row]) for f in self.figures) for row in rows)
        return letters, figures

    def _arrangement(self) -> tuple[str, str]:
        letters, figures = self._usual_amounts()
        # Cards of several types, in several copies, are played by their looks and not read out.
        is_played = self.types and "count" in self.deck.roles
        if not (self._texts or self.figures or self.deck.pictures or is_played) and self.title:
            return "word", "the cards have little but a name"
        if figures >= 4 and not letters:
            return "figures", "the cards are mostly numbers"
        if letters > _MUCH_TEXT and not self.deck.pictures:
            return "text", "the cards have much to read"
        return "art", "the cards have " + ("pictures" if self.deck.pictures else "room for an icon")


def _is_figure(column: Column) -> bool:
    if columns.ticks(column):
        return True
    return column.longest <= (_FIGURE_LENGTH if column.is_numeric or column.is_headed else 2)


def _is_bare_number(column: Column) -> bool:
    """Returns whether a column is a short number with no header, which a badge shows best."""
    return not column.is_headed and column.is_numeric and column.longest <= _COST_LENGTH


def _is_grouping(column: Column) -> bool:
    """Returns whether a column sorts the cards into a few named groups, as a type does."""
    groups = len(set(column.values))
    is_words = column.is_wordy and 3 < column.usual_length <= 20 and not columns.ticks(column)
    is_filled = len(column.values) >= 0.8 * len(column.cells)
    return is_words and is_filled and 1 < groups <= min(12, len(column.cells) / 2.5)


def _is_plain_text(column: Column, others: Sequence[Column]) -> bool:
    """Returns whether a text needs no label. `Good effect` does, beside `Bad effect`."""
    own = set(column.words.split())
    if len(own) > 1 and any(own & set(other.words.split()) & set(DECK["text"]) for other in others):
        return False
    return column.is_headed and any(
        contains(column.words.removesuffix("s"), w.removesuffix("s")) for w in DECK["text"]
    )
