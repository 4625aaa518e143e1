"""Saves and opens tags. A tag remembers a game's files, so that it can be drawn as it was.

It holds a copy of the text files and tables, and only a hash of each picture and font. Since it
holds no drawing, a new release of kitpress draws the old game and the new one alike.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.content import GAME_FILE, Folder, fold, limits, quoted
from kitpress.content.encoding import normal_path
from kitpress.files import file_hash, write_files
from kitpress.findings import Findings, Origin, Problem, UsageError, did_you_mean
from kitpress.kit.document import compile
from kitpress.kit.parallel import ParallelRenderer, Progress
from kitpress.kit.project import Project
from kitpress.press import PrintOptions, UnsuitableOptionsError
from kitpress.translate import catalogue_files

TAGS = ".kitpress-tags"
_INDEX, _FILES = "tag.json", "files"
_NAME = re.compile(r"\w(?:[\w .+-]{0,58}\w)?")
_FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_HASHED = (*_FONTS, *(suffix for suffix in PICTURE_SUFFIXES if suffix != ".svg"), ".pdf")
"""The endings of the files that a tag knows by their hash, and does not copy."""


def tag_names(folder: Folder) -> list[str]:
    """Returns the names of a game's tags."""
    return sorted(index.parent.name for index in folder.root.glob(f"{TAGS}/*/{_INDEX}"))


def save_tag(project: Project, name: str, progress: Progress | None, *, replace: bool) -> None:
    """Draws a game, and remembers the files that it read. After an error, it saves nothing."""
    folder = project.game.folder
    if not _NAME.fullmatch(name):
        hint = "use up to 60 letters, digits, dots and dashes, as in playtest-1"
        raise UsageError(f"{quoted(name)} cannot be a tag's name; {hint}")
    known = _find(folder, name)
    if known and not replace:
        raise UsageError(f'the tag "{known}" exists; choose another name, or add --force')
    for language in project.languages:
        document = compile(project, language, PrintOptions(draft=True))
        document.render(ParallelRenderer(document, None, progress).stack)
        if project.findings.failed:
            return
    paths = {}
    for used in sorted({*folder.used, *catalogue_files(folder).values()}):
        with suppress(Problem):
            path = folder.path(used, Origin(used))
            paths[normal_path(path.relative_to(folder.root).as_posix())] = path
    hashed = {file for file in paths if file.lower().endswith(_HASHED)}
    index = {"format": 1, "hashes": {file: file_hash(paths[file]) for file in sorted(hashed)}}
    home = f"{TAGS}/{known or name}"
    files = {f"{_FILES}/{file}": paths[file].read_bytes() for file in paths if file not in hashed}
    files[_INDEX] = json.dumps(index, indent=1).encode() + b"\n"
    try:
        targets = {
            folder.writable_path(f"{home}/{f}", Origin(f)): data for f, data in files.items()
        }
    except Problem as problem:
        raise UsageError(f"cannot save the tag: {problem.message}") from None
    write_files(targets)
    for left_over in sorted((folder.root / home / _FILES).glob("locales/*.po")):
        if left_over not in targets and left_over.resolve().is_relative_to(folder.root / home):
            left_over.unlink()


class TaggedFolder(Folder):
    """A game's folder as it was tagged. Pictures and fonts come from the game as it is now."""

    def __init__(self, current: Folder, name: str) -> None:
        """Raises `UnsuitableOptionsError` if there is no such tag, or it is damaged."""
        if (known := _find(current, name)) is None:
            hint = did_you_mean(name, tag_names(current))
            hint = hint or "`kitpress tag GAME NAME` makes one when you print"
            raise UnsuitableOptionsError(("since",), f"there is no tag {quoted(name)}", hint)
        self.tag, self._current, home = known, Folder(current.root), f"{TAGS}/{known}"
        try:
            index = json.loads(
                self._current.read(f"{home}/{_INDEX}", Origin(home), limits.TEXT_BYTES)
            )
            self._hashes: Mapping[str, str] = {k: str(v) for k, v in index["hashes"].items()}
            root = self._current.path(f"{home}/{_FILES}/{GAME_FILE}", Origin(home)).parent
        except (Problem, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self.damaged() from None
        if not root.resolve().is_relative_to(current.root):
            raise self.damaged()
        super().__init__(root)
        self.name = current.name
        self._hash = cache(self._current_hash)
        used = sorted(name for name in current.used if name.lower().endswith(_HASHED))
        self._by_hash = {self._hash(name): name for name in used}

    def damaged(self) -> UnsuitableOptionsError:
        hint = f"restore {TAGS}/{self.tag} from a copy, or print the whole kit and tag it again"
        return UnsuitableOptionsError(("since",), f'the tag "{self.tag}" cannot be read', hint)

    def path(self, name: str, at: Origin) -> Path:
        if (was := self._hashes.get(normal_path(name))) is None:
            return super().path(name, at)
        is_moved = was != self._hash(name) and was in self._by_hash
        return self._current.path(self._by_hash[was] if is_moved else name, at)

    def has_changed(self, name: str) -> bool:
        """Returns whether a picture or font is gone or differs. A renamed one is the same."""
        was = self._hashes.get(normal_path(name))
        return was is not None and was != self._hash(name) and was not in self._by_hash

    def changed_fonts(self) -> dict[str, str]:
        """Returns the name of each font file that has changed, by its path."""
        names = (name for name in self._hashes if name.lower().endswith(_FONTS))
        return {str(self._current.root / name): name for name in names if self.has_changed(name)}

    def _current_hash(self, name: str) -> str:
        try:
            return file_hash(self._current.path(name, Origin(name)))
        except (Problem, OSError):
            return ""


def open_tag(current: Folder, name: str) -> tuple[Project, TaggedFolder]:
    """Returns the game as it was tagged. Raises `UnsuitableOptionsError`."""
    folder = TaggedFolder(current, name)
    project = Project.open(folder, Findings())
    if project is None or project.findings.failed:
        raise folder.damaged()
    return project, folder


def _find(folder: Folder, name: str) -> str | None:
    return next((known for known in tag_names(folder) if fold(known) == fold(name)), None)
