"""Lists and adds the things that elements are made of: colours, fonts, icons and pictures."""

from __future__ import annotations

from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from kitpress.editor.cells import cell_of_piece
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Selection, all_keys, find_element
from kitpress.editor.operations.data import set_cells
from kitpress.editor.operations.design import add_element
from kitpress.editor.operations.properties import set_property
from kitpress.editor.snapshot import Face
from kitpress.editor.workspace import Workspace
from kitpress.findings import Problem, UsageError
from kitpress.icons.search import find_icons
from kitpress.press.filenames import file_names
from kitpress.text import BUILT_IN_FONTS

PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff", ".bmp", ".avif")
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
    pictures = [name for name in files if name.lower().endswith(PICTURES)]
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


def use_picture(edit: Edit, face: Face, element: str, name: str) -> str:
    """Shows a picture in an `image` element, or else in a new one. Returns the element's id.

    Where each piece has its own picture, only this piece's cell is changed.
    """
    selection = Selection(face, element)
    drawn = find_element(edit.game, selection) if element else None
    if drawn is None or drawn.mapped.type != "image":
        return add_element(edit, face, "image", name)
    rows = edit.game.document.project.components[face.component].rows
    for header in drawn.mapped.columns if "{{" in all_keys(edit.game, drawn.written)["src"] else ():
        old = rows.rows[face.row].get(header) if rows else ""
        cell = cell_of_piece(edit.game, face, header)
        files = edit.game.piece(face.component, face.row).log.files
        shown = next((file for file in files if old and file.endswith(old)), old)
        prefix = shown.removesuffix(old)
        if cell and (not old or old.lower().endswith(PICTURES)) and name.startswith(prefix):
            edit.refuse_new_errors(face)
            set_cells(edit, cell, [[name.removeprefix(prefix)]])
            return element
    return set_property(edit, selection, "src", name)


def add_picture(edit: Edit, face: Face, element: str, name: str, data: bytes) -> str:
    """Saves a picture in the game's folder `art`, and uses it as `use_picture` does."""
    path = PurePosixPath(name.replace("\\", "/"))
    if path.suffix.lower() not in PICTURES:
        raise UsageError(f"{path.name} is not a picture. Use a PNG, JPEG, SVG or WebP file.")
    stem = file_names([path.stem])[0]
    saved = edit.create(f"art/{stem}{path.suffix.lower()}", data, reuse=True)
    return use_picture(edit, face, element, saved)
