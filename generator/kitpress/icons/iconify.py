"""Icons named as `set:name`: where `kitpress pull` saves them, and how a kit credits them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from kitpress.content import Game, Model, bind, keyed, origin, quoted
from kitpress.findings import Findings, Origin, Problem
from kitpress.lazy_regex import lazy_regex

_NAME = lazy_regex(r"([a-z0-9]+(?:-[a-z0-9]+)*):([a-z0-9]+(?:[-_][a-z0-9]+)*)")
_MAX_NAME = 150
_MAX_CREDITED_NAMES = 12


class IconifyName(NamedTuple):
    """An icon of one of Iconify's sets."""

    prefix: str
    name: str

    @property
    def file(self) -> str:
        return f"icons/{self.prefix}/{self.name}.svg"

    @property
    def credit_file(self) -> str:
        return f"icons/{self.prefix}/credit.yaml"


@keyed
class IconSet(Model):
    """What a set's `credit.yaml` says."""

    name: str
    author: str
    author_url: str = ""
    license: str
    license_url: str = ""
    colored: bool = False


def iconify_name(value: str) -> IconifyName | None:
    """Returns the icon that a value under `icons` names, or None if it names a file."""
    match = len(value) <= _MAX_NAME and _NAME.fullmatch(value.strip())
    return IconifyName(match[1], match[2]) if match else None


def named_icons(game: Game) -> Iterator[tuple[IconifyName, Origin]]:
    """Yields each Iconify icon that a game names, and where."""
    for value in game.icons.values():
        if icon := iconify_name(value):
            yield icon, origin(value, game.at("icons"))


def read_sets(game: Game, findings: Findings) -> dict[str, IconSet]:
    """Returns the game's sets of icons by prefix, and reports what has not been fetched."""
    sets: dict[str, IconSet] = {}
    for icon, at in named_icons(game):
        with findings.catching(at):
            if not (game.folder.exists(icon.file) and game.folder.exists(icon.credit_file)):
                raise not_fetched(icon, at)
            if icon.prefix not in sets:
                written = game.folder.yaml(icon.credit_file, at, findings)
                if found := bind(IconSet, written, game.folder, findings):
                    sets[icon.prefix] = found
    return sets


def not_fetched(icon: IconifyName, at: Origin) -> Problem:
    """Returns the error for an icon that is not saved in the game."""
    message = f"the icon {quoted(':'.join(icon))} has not been fetched"
    return Problem("missing-file", message, "run `kitpress pull`, which saves it in the game", at)


def credit_lines(game: Game, sets: dict[str, IconSet]) -> list[str]:
    """Returns a line for each set: its name, the icons used, its author and its licence."""
    lines = []
    for prefix, each in sets.items():
        names = sorted({icon.name for icon, _ in named_icons(game) if icon.prefix == prefix})
        shown = ", ".join(names[:_MAX_CREDITED_NAMES]) + "…" * (len(names) > _MAX_CREDITED_NAMES)
        parts = (
            f"{each.name} ({shown})",
            f"{each.author} {each.author_url}",
            f"{each.license} {each.license_url}",
        )
        lines.append(" · ".join(part.strip() for part in parts))
    return lines
