"""Recognises finished faces among the inputs of `kitpress import`, and makes their game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.content import read_language, read_length, read_size
from kitpress.findings import Problem, UsageError
from kitpress.import_base.account import Guess
from kitpress.import_base.read_sheets import read_sheets
from kitpress.import_base.request import Corrections, Draft, UnreadableError, read_flag
from kitpress.importer.faces.from_files import decks_from_files
from kitpress.importer.faces.from_table import FILE_NAME, deck_from_table, lists_faces
from kitpress.importer.faces.game import write_game
from kitpress.importer.faces.pictures import MAX_FACES, FacePicture, files_in, read_faces
from kitpress.layout.finished_face import MAX_SRC_BLEED

_TEXT_TABLES = (".csv", ".tsv", ".txt", ".json", ".yaml", ".yml")
_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_SAMPLE_BYTES = 20_000


def are_faces(files: Sequence[str]) -> bool:
    """Returns whether every input is a picture, a folder or a table of faces."""
    return all(_is_picture(file) or Path(file).is_dir() or _is_face_table(file) for file in files)


def import_faces(files: Sequence[str], corrections: Corrections) -> Draft:
    """Returns the game. Raises `UnreadableError` for files with errors."""
    draft = Draft(corrections.title, _checked_language(corrections))
    files = list(dict.fromkeys(files))
    loose = [file for file in files if _is_picture(file, ".pdf") or Path(file).is_dir()]
    tables = [file for file in files if file not in loose]
    if not tables and len(loose) == 1 and Path(loose[0]).is_dir():
        tables = _tables_in(Path(loose[0]))
    if tables:
        sheets = [sheet for file in tables for sheet in read_sheets(file, corrections)]
        decks = [deck_from_table(sheet, corrections) for sheet in sheets]
        used = {p.file for deck in decks for c in deck.cards for p in (c.front, c.back) if p}
        unused = [name for file, name in _pictures(loose, None) if file.resolve() not in used]
        _report_left_out(unused, "no row names them", draft)
    else:
        decks = decks_from_files(_read_all(loose, draft), "cards")
    write_game(decks, corrections, draft)
    draft.add_opening_guesses()
    return draft


def _checked_language(corrections: Corrections) -> str:
    """Checks the flags that faces use, and returns the game's language."""
    read_flag("size", corrections.size, read_size)
    read_flag("src-bleed", corrections.src_bleed, _check_bleed)
    return read_flag("language", corrections.language, read_language) or "en"


def _check_bleed(typed: str) -> None:
    if not 0 <= read_length(typed) <= MAX_SRC_BLEED:
        raise Problem("bad-value", "this is out of range", f"give 0 to {MAX_SRC_BLEED} mm")


def _is_picture(file: object, *more: str) -> bool:
    return str(file).lower().endswith((*PICTURE_SUFFIXES, *more))


def _is_face_table(file: str) -> bool:
    # Whatever is wrong with a table, the importer of tables reports it.
    with suppress(OSError, UsageError, UnreadableError):
        if file.lower().endswith(_TEXT_TABLES):
            with Path(file).open("rb") as opened:
                start = opened.read(_SAMPLE_BYTES).replace(b"\0", b"").decode("latin-1")
            if not FILE_NAME.search(start):
                return False
        elif not file.lower().partition("#")[0].endswith(_TABLES):
            return False
        return all(map(lists_faces, read_sheets(file, Corrections())))
    return False


def _tables_in(folder: Path) -> list[str]:
    names = (name for name in files_in(folder) if name.suffix.lower() in _TABLES)
    paths = (str(folder / name) for name in names if len(name.parts) == 1)
    return list(filter(_is_face_table, paths))


def _pictures(
    arguments: Sequence[str], draft: Draft | None
) -> Iterator[tuple[Path, PurePosixPath]]:
    """Yields each file, and its path from what the user named. Tells `draft` of other files."""
    paths = [Path(argument) for argument in arguments]
    one_folder = len({(path if path.is_dir() else path.parent).resolve() for path in paths}) == 1
    for path in paths:
        if not path.exists():
            raise UsageError(f"{path} does not exist")
        root = path if path.is_dir() else path.parent
        names = files_in(path) if path.is_dir() else [PurePosixPath(path.name)]
        taken = list(filter(_is_picture, names)) or [n for n in names if _is_picture(n, ".pdf")]
        if not taken:
            raise UsageError(f"{path} is a folder with no pictures; name the files in it")
        if draft:
            _report_left_out(sorted({*names} - {*taken}), "not pictures", draft)
        prefix = "" if one_folder else root.resolve().name
        yield from ((root / name, prefix / name) for name in taken)


def _read_all(arguments: Sequence[str], draft: Draft) -> list[FacePicture]:
    files = dict(_pictures(arguments, draft))
    faces: list[FacePicture] = []
    for file, name in files.items():
        faces += read_faces(file, name)
        if max(len(files), len(faces)) > MAX_FACES:
            raise UsageError(f"these are more than {MAX_FACES:,} faces; import fewer at a time")
    return faces


def _report_left_out(names: Sequence[PurePosixPath], reason: str, draft: Draft) -> None:
    if names:
        more = f" and {len(names) - 3:,} more" if len(names) > 3 else ""
        draft.guesses.append(Guess("left out", f"{', '.join(map(str, names[:3]))}{more}: {reason}"))
