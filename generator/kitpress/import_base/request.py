"""Defines the options of `kitpress import`, and what an import produces."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.content import Folder
from kitpress.content.serialize import SCHEMA_LINE, Files, to_yaml
from kitpress.findings import Finding


@dataclass(frozen=True, kw_only=True)
class Corrections:
    """The flags, as typed. Each replaces one guess."""

    title: str = ""
    language: str = ""
    size: str = ""
    kinds: Mapping[str, str] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    """By file; that of every file is under the empty key."""
    encoding: str = ""
    separator: str = ""
    columns: tuple[tuple[str, str], ...] = ()
    pictures: str = ""
    colors: Mapping[str, str] = field(default_factory=dict)
    y_axis: str = ""
    players: str = ""
    trains: int | None = None


class Guess(NamedTuple):
    """One line of the account that the user is given."""

    subject: str
    outcome: str
    flag: str = ""


@dataclass
class Draft:
    """A game that is not yet in its folder."""

    title: str
    language: str
    files: Files = field(default_factory=dict)
    guesses: list[Guess] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)
    """The files in which the user goes on working."""

    def opening(self) -> list[str]:
        return [
            SCHEMA_LINE,
            "format: 1",
            f"title: {to_yaml(self.title)}",
            f"language: {self.language}",
        ]


class UnreadableError(Exception):
    """The user's own files have errors, so nothing can be made of them."""

    def __init__(self, findings: list[Finding], folder: Folder) -> None:
        super().__init__(findings)
        self.findings, self.folder = findings, folder
