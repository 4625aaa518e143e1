"""Lists the things that elements are made of: colours, fonts, icons and pictures."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.editor.workspace import Workspace
from kitpress.findings import Problem
from kitpress.icons.search import find_icons
from kitpress.text import BUILT_IN_FONTS

MAX_LISTED = 120


class Swatch(NamedTuple):
    name: str
    css: str


class Materials(NamedTuple):
    palette: list[Swatch]
    fonts: list[str]
    pictures: list[str]


def materials(workspace: Workspace) -> Materials:
    """Returns the game's named colours, the fonts that it can use, and its picture files."""
    context, palette = workspace.shown().document.context, []
    for name in dict.fromkeys(["ink", "paper", "accent", *context.game.palette]):
        with suppress(Problem):
            red, green, blue = (round(255 * part) for part in context.color(name)[:3])
            palette.append(Swatch(name, f"#{red:02x}{green:02x}{blue:02x}"))
    fonts = list(dict.fromkeys([*context.typesetter.font_names, *BUILT_IN_FONTS]))
    files = (name for name in workspace.files if not name.startswith("output/"))
    pictures = [name for name in files if name.lower().endswith(PICTURE_SUFFIXES)]
    return Materials(palette, fonts, pictures[:MAX_LISTED])


def icons(workspace: Workspace, words: str) -> list[str]:
    """Returns the names of the icons that match, or with no words the game's and kitpress's."""
    context = workspace.shown().document.context
    own = [name for name in context.game.icons if words.strip().casefold() in name.casefold()]
    if words.strip():
        others = [icon.name for icon in find_icons(words, context.game.language)]
    else:
        others = list(context.setup.assets.icon_files)
    return list(dict.fromkeys([*own, *others]))[:MAX_LISTED]
