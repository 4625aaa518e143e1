"""Replaces the last build with a new one, and decides which old files are out of date."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path

from kitpress.content import Folder
from kitpress.files import file_hash
from kitpress.findings import Origin, Problem
from kitpress.kit.project import Project
from kitpress.kit.selection import choose
from kitpress.kit.staging import Stage, read_manifest
from kitpress.press import PrintOptions, file_names
from kitpress.translate import catalogue_files

Sources = dict[str, str]
"""The hash of each file that a kit was made from, by name. It is blank for a missing file."""

_CATALOGUES = "locales/*"
"""Stands for the list of the language's catalogues, which changes when one is added."""
_CHANGED = "changed"
"""Stands for a hash that no file has."""


def hash_sources(folder: Folder, names: Iterable[str], language: str, started: float) -> Sources:
    """Returns the hashes of the files that a build has read since the time `started`."""
    return {name: _hash(folder, language, name, started) for name in sorted({*names, _CATALOGUES})}


def replace_kit(
    stage: Stage,
    project: Project,
    options: PrintOptions,
    about: Mapping[str, str],
    sources: Sources,
) -> tuple[list[Path], list[str]]:
    """Commits a stage, and returns its files and notes for the user.

    Files in a format that was not asked for stay, unless a file that they were made from changed.
    """
    before = read_manifest(stage.destination).get("made_from")
    before = before if isinstance(before, dict) else {}
    hash_now = cache(partial(_hash, project.game.folder, stage.destination.name))
    current = {
        kind: was
        for kind, was in before.items()
        if _is_current(was, lambda name: sources.get(name) or hash_now(name))
    }
    made: dict[str, Sources] = dict.fromkeys(options.format, sources)
    if options.is_partial:
        whole = file_names(n for n, rows in choose(project.components, options).items() if not rows)
        redone = tuple(f"{kind}/{name}/" for kind in made for name in whole)
        for kind in made.keys() & before.keys():
            made[kind] = sources | current.get(kind, {_CATALOGUES: _CHANGED})
        manifest = {**about, "made_from": before | made}
        return stage.commit(lambda name: name.startswith(redone), manifest), []
    outdated = [kind for kind in before if kind not in current and kind not in made]
    manifest = {**about, "made_from": current | made}
    files = stage.commit(lambda name: _format(name) in (*made, *outdated), manifest)
    note = f"The game has changed, so its earlier {' and '.join(outdated)} files were removed"
    return files, [note] if outdated else []


def _is_current(sources: object, hash_now: Callable[[str], str]) -> bool:
    return isinstance(sources, dict) and all(
        was != _CHANGED and was == hash_now(name) for name, was in sources.items()
    )


def _format(name: str) -> str:
    """Returns the `--format` that writes a file."""
    folder, slash, _ = name.partition("/")
    return folder if slash else "png" if name == "quantities.csv" else name.rpartition(".")[2]


def _hash(folder: Folder, language: str, name: str, started: float | None = None) -> str:
    if name == _CATALOGUES:
        base = language.partition("-")[0]
        return " ".join(tag for tag in catalogue_files(folder) if tag.partition("-")[0] == base)
    try:
        path = folder.path(name, Origin(name))
        # A picture that this build has read is hashed already.
        digest = (started is not None and folder.hashes.get(name)) or file_hash(path)
        saved_meanwhile = started is not None and started < path.stat().st_mtime <= time.time()
    except (Problem, OSError):
        return ""
    return _CHANGED if saved_meanwhile else digest
