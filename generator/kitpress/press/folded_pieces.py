"""Turns standees, dice and tuck boxes into flat pieces to cut out and fold."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kitpress.content import Component, quoted
from kitpress.findings import Findings, Problem, did_you_mean
from kitpress.press.papers import millimetres
from kitpress.press.text_drawing import line
from kitpress.scene import Piece, Size, Stack
from kitpress.text import Style, Typesetter

_CLEARANCE = 1.5
"""A box is this much wider, taller and deeper than its deck."""
_CARD_THICKNESS = 0.35
"""The thickness of a card of 300 g/m², or of two sheets of 120 g/m² and their glue."""
_MIN_DEPTH = 8.0
_SPINE = Style(font="display", size=12, bold=True, line_height=1)


@dataclass(frozen=True, kw_only=True)
class FoldedStack(Stack):
    """A folded component, laid flat."""

    fold: str
    faces: Stack
    """The faces that show once it is folded. Each die has six in a row."""


def face_size(component: Component, components: Mapping[str, Component]) -> Size:
    """Returns the size at which a component's layouts are drawn. Raises `Problem`."""
    size = component.size
    if size is None and component.fold == "tuckbox":
        card = _deck(component, components).size
        size = card and Size(card.width + _CLEARANCE, card.height + _CLEARANCE)
    if size is None:
        hint = "give it a size such as poker; a tuck box may take that of the deck that it holds"
        raise Problem("bad-value", "this component has no size", hint, component.at())
    if component.fold == "die" and abs(size.width - size.height) > 0.01:
        message = f"a die's faces are square, and {millimetres(size)} is not"
        raise Problem("bad-value", message, "write size: 20 x 20", component.at("size"))
    return size


def unfold(
    stack: Stack,
    component: Component,
    components: Mapping[str, Component],
    typesetter: Typesetter,
    spine: str = "",
) -> Stack:
    """Returns a folded component laid flat, and any other unchanged. Raises `Problem`.

    A tuck box's sides say `spine`, or else the stack's title.
    """
    if component.fold is None or not any(piece.count for piece in stack.pieces):
        return stack
    from kitpress.press.dielines import Dieline, die, standee
    from kitpress.press.tuckbox import tuckbox

    faces = stack
    made: list[tuple[Piece, Dieline]]
    if component.fold == "die":
        dice = _dice(stack, component)
        made = [
            (Piece(f"{stack.id}-{number}" if len(dice) > 1 else stack.id, count, six[0].front),
             die([face.front for face in six], stack.size.width))
            for number, (six, count) in enumerate(dice, 1)
        ]  # fmt: skip
        sides = tuple(face._replace(count=count) for six, count in dice for face in six)
        faces = Stack(stack.id, stack.title, stack.size, "rectangle", sides)
    elif component.fold == "standee":
        made = [(piece, standee(piece, stack, component.depth)) for piece in stack.pieces]
    else:
        depth = component.depth or _depth(_deck(component, components))
        title = line(typesetter, spine or stack.title, _SPINE)
        made = [(piece, tuckbox(piece, stack.size, depth, title)) for piece in stack.pieces]
    pieces = tuple(Piece(piece.id, piece.count, net.node) for piece, net in made)
    _, size, cut = made[0][1]
    return FoldedStack(
        stack.id, stack.title, size, "rectangle", pieces, cut=cut, fold=component.fold, faces=faces
    )


def _dice(stack: Stack, component: Component) -> list[tuple[tuple[Piece, ...], int]]:
    """Returns the six faces of each different die, and its number of copies."""
    pieces = [piece for piece in stack.pieces if piece.count]
    if len(pieces) == 6 and len({piece.count for piece in pieces}) == 1:
        return [(tuple(pieces), pieces[0].count)]
    faces = [piece for piece in pieces for _ in range(piece.count // component.count)]
    if len(faces) % 6:
        raise Problem(
            "bad-value",
            f"a die has 6 faces, but these rows give {len(faces)}",
            "give each die six rows; a row's count repeats its face",
            component.at("rows"),
        )
    dice: dict[tuple[int, ...], tuple[tuple[Piece, ...], int]] = {}
    for start in range(0, len(faces), 6):
        six = tuple(faces[start : start + 6])
        key = tuple(map(id, six))
        dice[key] = six, dice.get(key, (six, 0))[1] + component.count
    return list(dice.values())


def _deck(box: Component, components: Mapping[str, Component]) -> Component:
    """Returns the deck that a tuck box holds. Raises `Problem`."""
    decks = {name: other for name, other in components.items() if other.fold is None}
    if box.holds in decks:
        return decks[box.holds]
    if box.holds:
        message = f"there is no deck {quoted(box.holds)}"
        raise Problem("bad-value", message, did_you_mean(box.holds, decks), box.at("holds"))
    hint = "name its deck with holds, or give it a size and a depth"
    raise Problem(
        "bad-value", "this tuck box does not say which deck it holds", hint, box.at("fold")
    )


def _depth(deck: Component) -> float:
    """Returns the depth of a box for this deck."""
    # The deck reports its own bad counts.
    cards = sum(deck.copies(Findings()))
    return max(_MIN_DEPTH, round(cards * _CARD_THICKNESS + _CLEARANCE, 1))
