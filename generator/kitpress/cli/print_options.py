"""Defines the options of `build`. They are parsed later, like a game's `print` keys."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

_LISTS = ("lang", "format", "only", "with")
_VALUES = (
    ("lang", "XX,YY|all", "Languages to build. Default: the game's own."),
    ("format", "LIST", "Any of pdf, svg, png, html, tabletop. Default: pdf,svg."),
    ("only", "ID[:ROW],...", "Write just these components, or these rows of them."),
    ("with", "ID,...", "Add these optional components."),
    ("since", "NAME", "Write changes.pdf: just what changed since `kitpress tag GAME NAME`."),
    ("preset", "NAME", "thegamecrafter, makeplayingcards, drivethrucards, shop, tabletop, "
     "or one of the game's."),
    ("paper", "SIZE", "a4 (default), letter, a4-letter (fits both), a3, ..., or 330x480."),
    ("layout", "NAME", "single (default; backs come last), duplex, gutterfold, or pages "
     "(a piece to a page)."),
    ("flip", "long|short", "The edge on which the paper is turned over. Default: long."),
    ("back-offset", "X,Y", "Move the backs right and down, in mm; see `kitpress calibrate`."),
    ("ink", "full|low|grey", "low leaves out decoration. Default: full."),
    ("margin", "LENGTH", "Keep pieces this far from the paper's edge. Default: 6.35 mm."),
    ("gap", "LENGTH", "Space between pieces. Default: none, so one cut separates two cards."),
    ("bleed", "LENGTH", "Artwork beyond the cut. Default: 3 mm, and none in PNG files."),
    ("marks", "NAME", "crosses (default; edge marks too), edge, lines or none."),
    ("dpi", "N", "The resolution of PNG files and pictures. Default: 300."),
    ("icc", "PROFILE", "Write CMYK PDF/X-1a, with the print shop's ICC profile."),
    ("url", "ADDRESS", "Where the tabletop folder will be hosted. Default: this computer."),
    ("jobs", "N", "How many cores to use. Default: as many as help."),
)  # fmt: skip
_SWITCHES = (
    ("--backs/--no-backs", "Print the backs (default), or leave them out."),
    ("--draft/--no-draft", "Build despite text that does not fit, and mark it."),
    ("--booklet/--no-booklet", "Also write the rules two pages to a side, to fold."),
    ("--downloads/--no-downloads", "Also write the kit on A4 and Letter, in full and low ink."),
)


def print_options(command: Command) -> Command:
    """Adds the options to a command. One that is not given is None, so the game's applies."""
    for flags, text in reversed(_SWITCHES):
        command = click.option(flags, default=None, help=text)(command)
    for name, metavar, text in reversed(_VALUES):
        attribute = "with_" if name == "with" else name.replace("-", "_")
        option = click.option(
            f"--{name}", attribute, metavar=metavar, help=text, multiple=name in _LISTS
        )
        command = option(command)
    return command


def given(**flags: str | bool | tuple[str, ...] | None) -> dict[str, str]:
    """Returns the options that were typed, as text. A repeated option is joined by commas."""
    return {
        name.removesuffix("_"): ",".join(value) if isinstance(value, tuple) else str(value)
        for name, value in flags.items()
        if value is not None and value != ()
    }
