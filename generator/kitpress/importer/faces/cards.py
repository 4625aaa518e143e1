"""Defines the cards that an import has found, before their size is known."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.import_base.account import TableAccount
from kitpress.importer.faces.pictures import FacePicture


class Card(NamedTuple):
    name: str
    front: FacePicture
    back: FacePicture | None = None
    copies: int = 1


@dataclass
class FaceDeck:
    """The cards of one folder or table, and the account of how they were found."""

    name: str
    account: TableAccount
    cards: list[Card] = field(default_factory=list)
