"""Sorts picture files into decks, and gives each front its back and count, by their names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from kitpress.findings import Origin
from kitpress.import_base.account import Guess, TableAccount, left_out_warning, unsure_warning
from kitpress.import_base.vocabulary import simplified
from kitpress.importer.faces.cards import Card, FaceDeck
from kitpress.importer.faces.names import BACKS, FRONTS, FaceName, read_name
from kitpress.importer.faces.pictures import FacePicture, look_alike

_EDIT = "correct its row in the game's table"


class _Face(NamedTuple):
    picture: FacePicture
    name: FaceName


def decks_from_files(pictures: Sequence[FacePicture], default_name: str) -> list[FaceDeck]:
    """Returns a deck for each folder. A folder with no back takes that of the folder above."""
    folders: dict[PurePosixPath, list[_Face]] = {}
    for picture in pictures:
        folders.setdefault(_deck_folder(picture.name), []).append(_named(picture))
    decks = []
    for folder, faces in folders.items():
        if all(face.name.is_back for face in faces) and any(folder in f.parents for f in folders):
            continue
        above = (face for parent in folder.parents for face in folders.get(parent, ()))
        inherited = [face for face in above if face.name.is_back and not face.name.key]
        name = " ".join(folder.parts) or default_name
        deck = FaceDeck(name, TableAccount(name, "faces", 0))
        _fill(deck, _with_lettered_sides(_with_alternate_pages(faces)), inherited)
        decks.append(deck)
    return decks


def _side_of(folder: str) -> str:
    name = read_name(folder)
    if name.key or not {*simplified(folder).split()} & {*FRONTS, *BACKS}:
        return ""
    return "back" if name.is_back else "front"


def _deck_folder(name: PurePosixPath) -> PurePosixPath:
    return PurePosixPath(*(part for part in name.parent.parts if not _side_of(part)))


def _named(picture: FacePicture) -> _Face:
    name = read_name(picture.name.stem)
    if picture.page:
        title = f"{name.title} {picture.page}"
        name = name._replace(title=title, key=(*name.key, str(picture.page)))
    sides = [side for part in picture.name.parent.parts if (side := _side_of(part))]
    return _Face(picture, name._replace(is_back=sides[-1] == "back") if sides else name)


def _with_alternate_pages(faces: list[_Face]) -> list[_Face]:
    """Takes each second page of a PDF as a back, if the first two and the last are alike."""
    pages = [face.picture for face in faces]
    if len(pages) < 4 or len(pages) % 2 or len({page.file for page in pages}) > 1:
        return faces
    if not all(look_alike(pages[1], page) for page in {pages[3], pages[-1]}):
        return faces
    if look_alike(pages[0], pages[1]):
        return faces
    return [
        _Face(picture, name._replace(is_back=index % 2 == 1, key=(str(index // 2),)))
        for index, (picture, name) in enumerate(faces)
    ]


def _with_lettered_sides(faces: list[_Face]) -> list[_Face]:
    """Reads `1a` and `1b`, or `orc_f` and `orc_b`, as two sides, if every file has its pair."""
    letters: dict[tuple[str, ...], list[str]] = {}
    for _, name in faces:
        letters.setdefault(name.key[:-1], []).append("".join(name.key[-1:]))
    if () in letters or any(
        sorted(ends) not in (["a", "b"], ["b", "f"]) for ends in letters.values()
    ):
        return faces
    return [
        _Face(picture, name._replace(is_back=name.key[-1] == "b", key=name.key[:-1]))
        for picture, name in faces
    ]


def _fill(deck: FaceDeck, faces: list[_Face], inherited: list[_Face]) -> None:
    fronts = [face for face in faces if not face.name.is_back]
    starts = {face.name.key[:end] for face in fronts for end in range(len(face.name.key) + 1)}
    backs: dict[tuple[str, ...], _Face] = {}
    strays = []
    for face in (face for face in faces if face.name.is_back):
        if face.name.key in starts and face.name.key not in backs:
            backs[face.name.key] = face
        else:
            strays.append(face)
    for face in strays:
        if not fronts or not _place_stray(face, backs, deck, alone=len(strays) == 1):
            fronts.append(face)
    if inherited:
        backs.setdefault((), inherited[0])
    order = {face.picture: index for index, face in enumerate(faces)}
    for picture, name in sorted(fronts, key=lambda face: order[face.picture]):
        keys = (name.key[:end] for end in range(len(name.key), -1, -1))
        back = next((backs[key].picture for key in keys if key in backs), None)
        deck.cards.append(Card(name.title, picture, back, 1 if name.count is None else name.count))
    used = {card.back for card in deck.cards}
    for face in backs.values():
        if face.picture not in used and face not in inherited:
            _leave_out(face, deck)
    _account_for_counts(fronts, deck)


def _place_stray(
    face: _Face, backs: dict[tuple[str, ...], _Face], deck: FaceDeck, *, alone: bool
) -> bool:
    """Deals with a file that is named as a back, but after no front. Returns whether it is one."""
    title, at = face.name.title, Origin(face.picture.label)
    of_its_own = {*face.name.key} - {*simplified(deck.name).split()}
    clear = all(word.isdigit() for word in of_its_own) or not read_name(title).is_back
    likely = alone and not backs and " " not in title and simplified(title).split()[-1] in BACKS
    if () not in backs and (clear or likely):
        backs[()] = face
        if not clear:
            message = "this is taken as the back of every card, since its name ends so"
            deck.account.warnings.append(unsure_warning(message, f"if not, {_EDIT}", at))
    elif clear:
        _leave_out(face, deck)
    else:
        message = "this is taken as a front, since no other card has the rest of its name"
        hint = f"if it is the back of every card, name it back{face.picture.name.suffix}"
        deck.account.warnings.append(unsure_warning(message, hint, at))
    return clear or backs.get(()) is face


def _leave_out(face: _Face, deck: FaceDeck) -> None:
    message, hint = "no card takes this back", "name it after its front, as in orc-back.png"
    deck.account.warnings.append(left_out_warning(message, hint, Origin(face.picture.label)))


def _account_for_counts(fronts: Sequence[_Face], deck: FaceDeck) -> None:
    counted = [face for face in fronts if face.name.count is not None]
    outcome = "one of each; a name such as orc x3.png gives more"
    if counted:
        picture, name = counted[0]
        outcome = f"from {len(counted)} of the names, such as {name.count} of {picture.name.name}"
    deck.account.guesses.append(Guess("counts", outcome))
    bases = Counter(re.sub(r"\s*\(\d+\)$", "", face.name.title) for face in fronts)
    for picture, name in fronts:
        match = re.fullmatch(r"(.*?)\s*\((\d+)\)", name.title)
        if match and bases[match[1]] == 1 and match[2] != "1" and name.count is None:
            message = f"({match[2]}) is not taken as a count, since browsers number downloads so"
            hint = f"for copies, name it {match[1]} x{match[2]}, or {_EDIT}"
            deck.account.warnings.append(unsure_warning(message, hint, Origin(picture.label)))
