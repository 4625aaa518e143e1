"""Defines the options of `kitpress import`, and what an import produces."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from kitpress.content import Folder
from kitpress.content.serialize import SCHEMA_LINE, Files, to_yaml
from kitpress.findings import Finding, Problem, UsageError
from kitpress.import_base.account import Guess, TableAccount


@dataclass(frozen=True, kw_only=True)
class Corrections:
    """The flags, as typed. Each replaces one guess."""

    title: str = ""
    title_is_guess: bool = False
    """Whether `title` is only the folder's name, so that a rulebook's own title comes first."""
    language: str = ""
    theme: str = ""
    size: str = ""
    src_bleed: str = ""
    kinds: Mapping[str, str] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    """By file; that of every file is under the empty key."""
    encoding: str = ""
    separator: str = ""
    columns: tuple[tuple[str, str], ...] = ()
    """Pairs of a role and a header, for every table."""
    table_columns: Mapping[str, tuple[tuple[str, str], ...]] = field(default_factory=dict)
    """The same for one table, by its name in the account. These come before `columns`."""
    as_typed: bool = False
    pictures: str = ""
    colors: Mapping[str, str] = field(default_factory=dict)
    y_axis: str = ""
    players: str = ""
    trains: int | None = None


def read_flag(flag: str, typed: str, reader: Callable[[str], object]) -> str:
    """Returns a flag's value in its normal form, or "" if it has none. Raises `UsageError`."""
    try:
        return typed and str(reader(typed))
    except Problem as problem:
        raise UsageError(f"--{flag}: {problem.message}; {problem.hint}") from None


@dataclass
class Draft:
    """A game that is not yet in its folder."""

    title: str
    language: str
    files: Files = field(default_factory=dict)
    accounts: list[TableAccount] = field(default_factory=list)
    """What became of each table."""
    guesses: list[Guess] = field(default_factory=list)
    """Those about the whole game."""
    warnings: list[Finding] = field(default_factory=list)
    """Those about the whole game."""
    tables: list[str] = field(default_factory=list)
    """The files in which the user goes on working."""
    is_for_translation: bool = False

    def all_guesses(self) -> list[Guess]:
        """Returns the guesses about each table, then those about the game."""
        return [*(line for account in self.accounts for line in account.lines()), *self.guesses]

    def all_warnings(self) -> list[Finding]:
        """Returns each warning once. They refer to the user's own files, not to the game's."""
        of_tables = (warning for account in self.accounts for warning in account.warnings)
        return list(dict.fromkeys([*of_tables, *self.warnings]))

    def add_opening_guesses(self) -> None:
        """Adds the title and the language to the guesses about the game."""
        self.guesses += [
            Guess("title", self.title, "--title"),
            Guess("language", self.language, "--language"),
        ]

    def opening(self) -> list[str]:
        """Returns the first lines of `game.yaml`."""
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
