"""Writes the layout of an imported deck, in the layout language, for its owner to change."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from kitpress.content import read_size
from kitpress.content.serialize import to_yaml
from kitpress.import_base.sheets import Column
from kitpress.import_base.vocabulary import COLORS, HUES, simplified
from kitpress.importer.deck import MAX_TYPES, Deck
from kitpress.importer.deck_cells import cell, if_filled, label, literal, picture_source, variable

_TYPE_COLORS = {
    "blue": "#2f6690", "red": "#b5482f", "green": "#3f7d4e", "purple": "#7b4f9d",
    "yellow": "#c08a1e", "teal": "#1f8185", "pink": "#b23a6f", "brown": "#6b5b45",
    "indigo": "#4a55a2", "olive": "#7a8b2a", "orange": "#d0682a", "grey": "#54616c",
}  # fmt: skip
_FRAME, _MARGIN = 3.0, 5.5
_POKER_WIDTH = 63.5
_LETTER, _LINE = 0.21, 0.45
"""Millimetres for each point of type: a generous letter's width, and a line's height."""
_CENTRED = {"align": "center", "valign": "middle"}


class Plan(NamedTuple):
    """What may give way so that every row fits."""

    size: str
    picture: float
    """The picture's share of the card's height."""
    least: float
    """The smallest type, in points."""


def _element(kind: str, box: Sequence[object] = (), /, **keys: object) -> str:
    return "- " + to_yaml({"type": kind, **({"box": _rounded(box)} if box else {}), **keys})


def _rounded(box: Sequence[object]) -> list[object]:
    return [round(side, 1) if isinstance(side, float) else side for side in box]


def _container(
    kind: str, box: Sequence[object], children: Sequence[str], **keys: object
) -> list[str]:
    lines = [f"{key}: {to_yaml(value)}" for key, value in {"box": _rounded(box), **keys}.items()]
    indented = [*lines, "children:", *(f"  {child}" for child in children)]
    return [f"- type: {kind}", *(f"  {line}" for line in indented)]


def type_colors(deck: Deck) -> dict[str, str]:
    """A colour for each type of card, unless the rows bring their own."""
    column = deck.roles.get("type")
    types = list(dict.fromkeys(column.values)) if column and not deck.roles.get("color") else []
    if not 1 < len(types) <= MAX_TYPES:
        return {}
    hues = {name: _hue_of(name) for name in types}
    free = cycle([hue for hue in _TYPE_COLORS if hue not in hues.values()] or _TYPE_COLORS)
    return {name: _TYPE_COLORS[hue or next(free)] for name, hue in hues.items()}


def _hue_of(kind: str) -> str:
    """So that Fire is not blue."""
    words = {word for word in simplified(kind).split() if len(word) > 2}
    named = (hue for hue in _TYPE_COLORS if words & {*HUES.get(hue, ()), *COLORS.get(hue, ())})
    return next(named, "")


def tint(deck: Deck) -> str:
    """The expression for a card's colour."""
    color, kind = deck.roles.get("color"), deck.roles.get("type")
    if color:
        return f"{{{{ {variable(color)} or 'accent' }}}}"
    if kind and type_colors(deck):
        return f"{{{{ params.colors[{variable(kind)}] | default('accent') }}}}"
    return "accent"


class CardDesign:
    def __init__(self, deck: Deck, plan: Plan) -> None:
        self._deck, self._plan, self._roles = deck, plan, deck.roles
        self._width, self._height = read_size(plan.size)
        self._inner = self._width - 2 * _MARGIN
        self._scale = min(1, max(0.7, min(self._width, self._height) / _POKER_WIDTH))
        self._style = {"style": deck.id}

    def front(self) -> Iterator[str]:
        width, height = self._width - 2 * _FRAME, self._height - 2 * _FRAME
        yield "# A box is [x, y, width, height] in millimetres. Text shrinks from size to min_size."
        yield _element("rect", **self._style, bleed=True, decor=True)
        panel = [_FRAME, _FRAME, width, height]
        yield _element("rect", panel, fill="paper", stroke=tint(self._deck), radius=2)
        body, name = list(self._body()), self._roles.get("name")
        top = _MARGIN
        if name and not body:
            yield self._title(name, [_MARGIN, 16, self._inner, self._height - 32], 26, "center")
            yield from self._heading(None, self._roles.get("type"), 10)
            return
        if name or self._roles.get("cost") or self._roles.get("type"):
            band = (11 + 3.5 * bool(name and self._roles.get("type"))) * self._scale
            strip = [_FRAME + 1, _FRAME + 1, width - 2, band]
            yield _element("rect", strip, **self._style, opacity=0.16, radius=1.2, decor=True)
            kind = self._roles.get("type")
            yield from self._heading(name or kind, name and kind, band)
            top = _FRAME + 1 + band + 1.5
        if body:
            yield "# One under another. What has no box takes the room that is left."
            area = [_MARGIN, top, self._inner, self._height - top - _MARGIN + 0.5]
            yield from _container("column", area, body, gap=1, align="center")

    def _words(self, column: Column, before: str = "") -> dict[str, object]:
        markup = {"markup": True} if column in self._deck.styled else {}
        return {"text": before + cell(column), **markup}

    def _title(self, name: Column, box: Sequence[float], size: float, align: str) -> str:
        sizes = self._sizes(size)
        return _element("text", box, **self._words(name), font="display", bold=True, **sizes,
                        line_height=1.05, align=align, valign="middle")  # fmt: skip

    def _sizes(self, size: float) -> dict[str, float]:
        return {
            "size": max(round(size * self._scale), self._plan.least),
            "min_size": self._plan.least,
        }

    def _heading(self, name: Column | None, kind: Column | None, band: float) -> Iterator[str]:
        cost = self._roles.get("cost")
        top, disc = _FRAME + 1.5, 9 * self._scale
        badge = max(disc, (2.1 * cost.longest + 2) * self._scale) if cost else 0
        width, align = (self._inner - badge - 1, "start") if cost else (self._inner, "center")
        line = 4.2 * self._scale if kind else 0
        if name:
            yield self._title(name, [_MARGIN, top, width, band - 1 - line * 0.85], 15, align)
        if kind:
            box = [_MARGIN, top + band - 1.2 - line, width, line]
            yield _element(
                "text", box, **self._words(kind), italic=True, **self._sizes(8), align=align
            )
        if cost:
            box = [self._width - _MARGIN - badge, _FRAME + 1 + (band - disc) / 2, badge, disc]
            values = {"value": cell(cost), "color": tint(self._deck)}
            yield _element("use", box, layout="badge", **{"with": values}, **if_filled(cost))

    def _body(self) -> Iterator[str]:
        deck, text, flavor = self._deck, self._roles.get("text"), self._roles.get("flavor")
        has_words = bool(text or deck.paragraphs)
        if picture := self._roles.get("picture"):
            height = round(self._height * self._plan.picture)
            yield self._picture(picture, [0, 0, "100%", height] if has_words else [])
        yield from self._figures(deck.figures, fill=not has_words and not picture)
        if text:
            size = 16 if not self._roles.get("name") else 11 if text.usual_length < 60 else 10
            align = "center" if text.usual_length <= 160 else "start"
            yield _element(
                "text", **self._words(text), **self._sizes(size), align=align, valign="middle"
            )
        for column in deck.paragraphs:
            words = self._words(column, f"{literal(label(column))}: " if column.is_headed else "")
            yield _element("text", **words, **self._sizes(9), valign="middle", **if_filled(column))
        if flavor:
            yield self._flavor(flavor)
        for column in deck.details:
            yield self._labelled("detail", column, [0, 0, "100%", 3.6])

    def _flavor(self, column: Column) -> str:
        least = self._plan.least
        lines = math.ceil(column.longest * _LETTER * least / self._inner)
        keys = {**self._words(column), "italic": True, "color": "quiet", **self._sizes(8)}
        box = [0, 0, "100%", lines * _LINE * least + 1]
        return _element("text", box, **keys, **_CENTRED, **if_filled(column))

    def _picture(self, column: Column, box: Sequence[object]) -> str:
        pictures = self._deck.pictures
        if pictures is None:
            return _element(
                "icon", box, name=cell(column), color=tint(self._deck), **if_filled(column)
            )
        source = picture_source(self._deck)
        return _element(
            "image", box, src=source, fit="contain", missing="placeholder", **if_filled(column)
        )

    def _figures(self, columns: Sequence[Column], *, fill: bool) -> Iterator[str]:
        """In as few lines as the fullest card needs."""
        if not columns:
            return
        longest = max(len(word) for column in columns for word in label(column).split())
        least = min(self._inner, max(7.5, 1.25 * longest + 1.5))
        across = int((self._inner + 1) / (least + 1))
        if fill and len(columns) <= 6:
            least, across = self._inner / 2, 2
        fullest = max(
            sum(map(bool, cells)) for cells in zip(*(c.cells for c in columns), strict=True)
        )
        lines = 1 if fullest <= across else math.ceil(len(columns) / across)
        each = math.ceil(len(columns) / lines)
        width = min(max(least, 15), (self._inner + 1) / min(each, fullest) - 1)
        wraps = any(1.25 * len(label(column)) + 1.5 > width for column in columns)
        height = (17 if fill else 11) + 2.5 * wraps
        for start in range(0, len(columns), each):
            line = columns[start : start + each]
            tiles = [self._labelled("stat", column, [0, 0, width, "100%"]) for column in line]
            condition = if_filled(*line) if len(line) <= 4 else {}
            yield from _container(
                "row", [0, 0, "100%", height], tiles, gap=1, align="center", **condition
            )

    def _labelled(self, layout: str, column: Column, box: Sequence[object]) -> str:
        values = {"label": literal(label(column)), "value": cell(column)}
        return _element("use", box, layout=layout, **{"with": values}, **if_filled(column))
