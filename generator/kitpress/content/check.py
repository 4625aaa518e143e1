"""Defines the keys of one entry of `checks`: a rule that the game's content must keep."""

from __future__ import annotations

from typing import Annotated, Literal

from kitpress.content.model import Between, Doc, Model, keyed
from kitpress.content.values import MappingNode, Scalar, Value
from kitpress.findings import Problem

MAX_DRAW = 1_000

_FORMS = {
    "deck": ("deck draw expect", "where at_least at_most"),
    "unique": ("each unique", "where"),
    "column": ("each column in", "where"),
    "by": ("each by expect", "where"),
    "each": ("each expect", "where"),
    "expect": ("expect", ""),
}
"""Each form of check, by the key that marks it: the keys that it needs, and those it may have."""
_EXAMPLES = {
    "deck": '{deck: cards, draw: 5, where: "cost <= 1", at_least: 1, expect: "chance >= 0.9"}',
    "unique": "{each: cards, unique: name}",
    "column": "{each: cards, column: upgrade, in: cards}",
    "by": '{each: cards, by: clan, expect: "copies == 12"}',
    "each": '{each: cards, expect: "attack <= cost + 2"}',
    "expect": '{expect: "facts.pieces.coins >= 20"}',
}
_MARKS = {"draw": "deck", "at_least": "deck", "at_most": "deck", "in": "column", "where": "each"}
"""Other keys that show which form was meant."""
_KEYS = list(dict.fromkeys(" ".join(" ".join(keys) for keys in _FORMS.values()).split()))


@keyed
class Check(Model):
    """A rule that must hold: of each row, of each group, of a draw, or of the whole game."""

    each: Annotated[str, Doc("The table or component whose rows are checked")] = ""
    expect: Annotated[Scalar | None, Doc("An expression that must be true")] = None
    where: Annotated[
        Scalar | None, Doc("Picks the rows to check; with `deck`, the cards that you hope to draw")
    ] = None
    by: Annotated[
        tuple[Scalar, ...],
        Doc("A column, or several. Rows that agree in them are checked together"),
    ] = ()
    unique: Annotated[
        tuple[Scalar, ...], Doc("A column, or several, in which no two rows may agree")
    ] = ()
    column: Annotated[Scalar | None, Doc("A column whose filled cells must be found `in`")] = None
    in_: Annotated[
        Scalar | tuple[Scalar, ...], Doc("A table, by its keys; or a list such as `[Unit, Land]`")
    ] = ()
    deck: Annotated[str, Doc("The table or component that is shuffled")] = ""
    draw: Annotated[int, Between(1, MAX_DRAW), Doc("How many cards are drawn")] = 1
    at_least: Annotated[
        int, Between(0, MAX_DRAW), Doc("The fewest drawn cards that must match `where`")
    ] = 1
    at_most: Annotated[int, Between(0, MAX_DRAW), Doc("The most that may match")] = MAX_DRAW
    message: Annotated[str, Doc("Your own words for a failure")] = ""
    severity: Annotated[
        Literal["error", "warning"], Doc("An error, the default, stops a build")
    ] = "error"

    @classmethod
    def expand(cls, value: Value) -> Value:
        return MappingNode([("expect", value)], value.at) if isinstance(value, Scalar) else value

    @property
    def has_faults(self) -> bool:
        """Whether a key is misspelt or has a bad value. That is reported when the game is read."""
        return bool(self._faulty)

    def form(self) -> str:
        """Returns the key that marks its form. Raises `Problem` if its keys do not go together."""
        given = [key for key in _KEYS if self.given(key)]
        marked = {_MARKS.get(key, key) for key in given}
        form = next((form for form in _FORMS if form in marked), "each")
        needed, optional = (keys.split() for keys in _FORMS[form])
        hint = f"write it like {_EXAMPLES[form]}"
        for key in given:
            if key not in needed + optional:
                mark = next(other for other in given if _MARKS.get(other, other) == form)
                message = f"a check cannot have both `{mark}` and `{key}`"
                raise Problem("bad-value", message, hint, self.at(key))
        for key in needed:
            if key not in given:
                raise Problem("bad-value", f"this check has no `{key}`", hint, self.at())
        return form
