"""Writes decks of finished faces as a game: one component for each size, and the pictures."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from kitpress.content import GAME_FILE, SIZES, read_length, read_size
from kitpress.content.encoding import file_name
from kitpress.content.serialize import to_csv, to_yaml
from kitpress.findings import Origin
from kitpress.import_base.account import Guess, unsure_warning
from kitpress.import_base.request import Corrections, Draft
from kitpress.importer.faces.cards import Card, FaceDeck
from kitpress.importer.faces.pictures import FacePicture, Measures
from kitpress.importer.faces.sizes import SizeGuess, bleed_for, guess_size
from kitpress.scene import Size

_SHEET_WIDTH = 180
_SAME_SIZE = 1.05
"""Cards whose sides differ by a smaller factor go in one deck."""
_guess_size, _bleed_for = cache(guess_size), cache(bleed_for)


@dataclass
class _Component:
    guess: SizeGuess
    cards: list[Card] = field(default_factory=list)


def write_game(decks: Sequence[FaceDeck], corrections: Corrections, draft: Draft) -> None:
    """Adds the game's files and the account of each deck to the draft."""
    lines, copier, ids = [*draft.opening(), "", "components:"], _PictureCopier(draft), set[str]()
    for deck in decks:
        deck.account.rows = len(deck.cards)
        deck.account.guesses.append(Guess("backs", _describe_backs(deck.cards)))
        for component in _by_size(deck.cards, corrections):
            name = _unique(
                re.sub(r"[\W_]+", "-", deck.name.lower()).strip("-")[:60] or "cards", ids
            )
            pictures = [p for card in component.cards for p in (card.front, card.back) if p]
            bleeds = {
                p.measures: _bleed(p.measures, component.guess, corrections) for p in pictures
            }
            lines += _write_component(name, component, bleeds, copier, draft)
            _account_for_size(deck, component, sorted(set(bleeds.values())))
        draft.accounts.append(deck.account)
    draft.files[GAME_FILE] = "\n".join([*lines, ""]).encode()


def _by_size(cards: Sequence[Card], corrections: Corrections) -> list[_Component]:
    """Groups cards by the size of their fronts. The commonest picture sets the first size."""
    alike = Counter(card.front.measures for card in cards)
    components: list[_Component] = []
    chosen, stated, bleed = {}, corrections.size, _stated_bleed(corrections)
    for measures, _ in alike.most_common():
        guess = _stated_size(measures, stated) if stated else _guess_size(measures, bleed)
        same = next((c for c in components if _belongs(measures, guess, c.guess)), None)
        chosen[measures] = same or _Component(guess)
        components += [] if same else [chosen[measures]]
    for card in cards:
        chosen[card.front.measures].cards.append(card)
    return components


def _stated_bleed(corrections: Corrections) -> float | None:
    return read_length(corrections.src_bleed) if corrections.src_bleed else None


def _stated_size(measures: Measures, stated: str) -> SizeGuess:
    """Returns the size that the user gave, turned if the picture fits only so."""
    size = read_size(stated)
    if _bleed_for(measures, size) is None and _bleed_for(measures, Size(*size[::-1])) is not None:
        stated = f"{size.height:g} x {size.width:g}"
    return SizeGuess(stated, 0, "as you said")


def _belongs(measures: Measures, own: SizeGuess, deck: SizeGuess) -> bool:
    if own.written == deck.written:
        return True
    ratio = max(own.size) / max(deck.size)
    differs = own.measured and deck.measured and not 1 / _SAME_SIZE < ratio < _SAME_SIZE
    return not differs and _bleed_for(measures, deck.size) is not None


def _bleed(measures: Measures, guess: SizeGuess, corrections: Corrections) -> float:
    if (stated := _stated_bleed(corrections)) is not None:
        return stated
    own = _guess_size(measures)
    return own.bleed if own.written == guess.written else _bleed_for(measures, guess.size) or 0


def _write_component(
    name: str,
    component: _Component,
    bleeds: dict[Measures, float],
    copier: _PictureCopier,
    draft: Draft,
) -> list[str]:
    """Adds a component's table to the draft, and returns its lines of `game.yaml`."""
    cards, ids = component.cards, set[str]()
    columns: dict[str, Sequence[object]] = {
        "id": [_unique(file_name(card.name), ids) for card in cards],
        "count": [card.copies for card in cards],
    }
    size, table = component.guess.written, f"{name}.csv"
    lines = [f"  {to_yaml(name)}:", f"    size: {to_yaml(size)}", f"    rows: {to_yaml(table)}"]
    for side, pictures in (("front", [c.front for c in cards]), ("back", [c.back for c in cards])):
        if not (own := {bleeds[picture.measures] for picture in pictures if picture}):
            continue
        columns[side] = [copier.add(picture) if picture else "" for picture in pictures]
        bleed: object = float(min(own))
        if len(own) > 1:
            columns[f"{side}_bleed"] = [f"{bleeds[p.measures]:g}" if p else "" for p in pictures]
            bleed = f"{{{{ {side}_bleed }}}}"
        image = {"type": "image", "src": f"{{{{ {side} }}}}", "fit": "face", "src_bleed": bleed}
        lines.append(f"    {side}: [{to_yaml(image)}]")
    draft.files[table] = to_csv([list(columns), *zip(*columns.values(), strict=True)])
    draft.tables.append(table)
    return lines


class _PictureCopier:
    """Copies each file into the game once."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._taken, self._paths = draft, set[str](), dict[Path, str]()

    def add(self, picture: FacePicture) -> str:
        """Returns the picture's `src` in the game."""
        if picture.file not in self._paths:
            name = re.sub(r'[\\:*?"<>|\x00-\x1f]', "_", file_name(str(picture.name)))
            suffix = Path(name).suffix
            path = _unique(f"faces/{name.removesuffix(suffix)}", self._taken) + suffix
            self._paths[picture.file] = path
            self._draft.files[path] = picture.file
        return self._paths[picture.file] + (f"#{picture.page}" if picture.page else "")


def _unique(name: str, taken: set[str]) -> str:
    """Returns the name, with a number if it is taken, and takes it."""
    unique, number = name, 1
    while (key := re.sub(r"[\s_-]+", " ", unique.casefold())) in taken:
        number = max(number + 1, len(taken) if number > 9 else 0)
        unique = f"{name}-{number}"
    taken.add(key)
    return unique


def _describe_backs(cards: Sequence[Card]) -> str:
    backs = list(dict.fromkeys(card.back for card in cards if card.back))
    if not backs:
        return "none found; name one in a `back` column, or call its file back.png"
    backed = [card for card in cards if card.back]
    whose = "every card" if len(backed) == len(cards) else f"{len(backed)} of {len(cards)} cards"
    if len(backs) == 1:
        return f"{backs[0].label}, for {whose}"
    return f"{len(backs)} for {whose}, such as {backs[0].label} for {backed[0].front.label}"


def _account_for_size(deck: FaceDeck, component: _Component, bleeds: Sequence[float]) -> None:
    guess, cards, (width, height) = component.guess, component.cards, component.guess.size
    size = f"{width:.4g} × {height:.4g} mm"
    size = f"{guess.written}, {size}" if guess.written[0].isalpha() else size
    share = "" if len(cards) == len(deck.cards) else f" for {len(cards)} of them"
    bleed = " or ".join(f"{each:.3g} mm" if each else "none" for each in bleeds)
    bleed += "; it is made from the edges" if list(bleeds) == [0] else " in the files"
    deck.account.guesses += [
        Guess("size", f"{size}{share} ({guess.reason})", "--size"),
        Guess("bleed", bleed, "--src-bleed"),
    ]
    at = Origin(cards[0].front.label)
    if not guess.measured and guess.written.split()[0] not in SIZES:
        message = f"this is the shape of no usual card, so {size} is only a guess"
        deck.account.warnings.append(unsure_warning(message, "give its size with --size", at))
    elif cards[0].front.measures.is_page and min(width, height) >= _SHEET_WIDTH:
        message = f"this page of {size} may be a sheet of several cards, and is taken as one piece"
        hint = "export one card to a page; sheets are not cut apart"
        deck.account.warnings.append(unsure_warning(message, hint, at))
