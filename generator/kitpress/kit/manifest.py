"""Replaces the last build with a new one, and decides which old files are out of date."""

from __future__ import annotations

import hashlib
import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from kitpress.content import Folder
from kitpress.content.folder import WORKBOOKS, YAML_OR_JSON
from kitpress.kit.project import Project
from kitpress.kit.selection import choose
from kitpress.kit.staging import MANIFEST, Stage, read_manifest
from kitpress.press import PrintOptions, file_names
from kitpress.translate import catalogue_files

_PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".bmp")
_SOURCES = (*YAML_OR_JSON, *WORKBOOKS, *_PICTURES, ".csv", ".tsv", ".md", ".ttf", ".otf")
# A game may share its folder with anything at all, and a build must not wait on that.
_MAX_FILES = 2000
_MAX_BYTES = 200_000


def replace_kit(
    stage: Stage, project: Project, options: PrintOptions, about: Mapping[str, str]
) -> tuple[list[Path], list[str]]:
    """Commits a stage, and returns its files and notes for the user.

    Files in a format that was not asked for stay, unless the game has changed since they were made.
    """
    now = _fingerprint(project.game.folder, stage.destination.name)
    before = read_manifest(stage.destination).get("made_from")
    before = before if isinstance(before, dict) else {}
    made: dict[str, str] = dict.fromkeys(options.format, now)
    if options.only:
        whole = file_names(n for n, rows in choose(project.components, options).items() if not rows)
        redone = tuple(f"{kind}/{name}/" for kind in made for name in whole)
        manifest = {**about, "made_from": made | before}
        return stage.commit(lambda name: name.startswith(redone), manifest), []
    outdated = [kind for kind, was in before.items() if was != now and kind not in made]
    kept = {kind: was for kind, was in before.items() if was == now}
    manifest = {**about, "made_from": kept | made}
    files = stage.commit(lambda name: _format(name) in (*made, *outdated), manifest)
    note = f"The game has changed, so its earlier {' and '.join(outdated)} files were removed"
    return files, [note] if outdated else []


def _format(name: str) -> str:
    """Returns the `--format` that writes a file."""
    folder, slash, _ = name.partition("/")
    return folder if slash else "png" if name == "quantities.csv" else name.rpartition(".")[2]


def _fingerprint(folder: Folder, language: str) -> str:
    """Returns a hash of the files that a kit in this language may be made from."""
    digest = hashlib.blake2b(digest_size=12)
    paths = [p for p in islice(_files(folder.root), _MAX_FILES) if p.suffix.lower() in _SOURCES]
    if catalogue := catalogue_files(folder).get(language):
        paths.append(folder.root / catalogue)
    for path in paths:
        with suppress(OSError):
            if stat.S_ISREG((status := path.lstat()).st_mode):
                digest.update(os.fsencode(path.relative_to(folder.root).as_posix()))
                with path.open("rb") as file:
                    digest.update(b"\0%d\0%b" % (status.st_size, file.read(_MAX_BYTES)))
    return digest.hexdigest()


def _files(root: Path) -> Iterator[Path]:
    """Yields a folder's files in a fixed order, except hidden ones and built kits."""
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and not os.path.lexists(Path(parent, name, MANIFEST))
        )
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))
