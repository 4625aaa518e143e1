"""Makes a game from dropped files: first as a draft to look at and correct, then in a folder."""

from __future__ import annotations

import shutil
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.content import SIZES, Folder, limits
from kitpress.editor.operations.overview import Overview, overview, page_sizes
from kitpress.editor.operations.start import new_folder
from kitpress.editor.session import DRAFT, Session
from kitpress.editor.workspace import Workspace
from kitpress.engines.registry import engine_importers
from kitpress.files import write_file
from kitpress.findings import Origin, UsageError
from kitpress.import_base.account import SKIP, ColumnUse, TableAccount
from kitpress.import_base.request import Corrections, Draft, UnreadableError
from kitpress.import_base.vocabulary import DECK
from kitpress.scaffold.writing import write_new_files
from kitpress.scene import Size

MAX_FILES = 5_000
MAX_BYTES = 1024 * limits.MEGABYTE


class Choices(NamedTuple):
    """The user's corrections. A blank one leaves the guess."""

    language: str
    size: str
    theme: str
    kinds: dict[str, str]
    """What each table holds. Under the blank name, what the files are."""
    roles: dict[str, dict[str, str]]
    """For each table, what each column is for."""


class GuessedTable(NamedTuple):
    name: str
    kind: str
    rows: int
    columns: list[ColumnUse]
    roles: list[str]
    """What its columns can be for."""


class Guesses(NamedTuple):
    game: Overview
    theme: str
    tables: list[GuessedTable]
    notes: list[str]
    warnings: list[str]
    table_kinds: list[str]
    sizes: list[str]
    is_for_translation: bool


def file_kinds() -> list[str]:
    """Returns what a set of files can be taken for."""
    from kitpress.importer.importing import INPUT_KINDS

    return [*(kind.name for kind in INPUT_KINDS), "rules"]


def draft_pages(session: Session) -> list[Size]:
    """Returns the size of each page of the draft's rules."""
    return page_sizes(session.sample(DRAFT), "rules", {})


def clear_uploads(session: Session) -> None:
    session.uploads.clear()
    shutil.rmtree(_uploads(session), ignore_errors=True)


def add_upload(session: Session, name: str, data: bytes) -> None:
    """Keeps a dropped file in a private folder. `name` may have folders in it."""
    sizes = {**session.uploads, name: len(data)}
    if len(sizes) > MAX_FILES or sum(sizes.values()) > MAX_BYTES:
        most = f"{MAX_FILES:,} files and {MAX_BYTES // limits.MEGABYTE:,} MB"
        raise UsageError(f"One import takes at most {most}. Use `kitpress import` for more.")
    path = Folder(_uploads(session)).writable_path(name, Origin(name))
    write_file(path, data)
    session.uploads[path.relative_to(_uploads(session).resolve()).as_posix()] = len(data)


def draft_import(session: Session, choices: Choices) -> Guesses:
    """Makes the game in a private folder, as the sample `draft`, and returns what was guessed."""
    from kitpress.importer.importing import draft_game

    files, corrections = _request(session, choices)
    try:
        draft = draft_game(files, corrections)
    except UnreadableError as error:
        found = error.findings[0]
        raise UsageError(
            f"{found.file}, line {found.line}: {found.message}; {found.hint}"
        ) from None
    except UsageError as error:
        raise UsageError(_without_scratch(session, str(error))) from None
    shutil.rmtree(root := session.scratch / DRAFT, ignore_errors=True)
    write_new_files(root, draft.files)
    workspace = session.samples[DRAFT] = Workspace(root)
    importers = engine_importers()
    roles = {"deck": [*DECK, "label"]} | {k: [*i.roles] for i in importers for k in i.kinds}
    shown = workspace.shown().compiled
    warnings = [warning.message for warning in draft.all_warnings()]
    if spare := _spare_pictures(session, draft, corrections):
        names = ", ".join(spare[:5]) + (f" and {len(spare) - 5} more" if spare[5:] else "")
        warnings.insert(0, f"No card has {names} yet. Create the game, then drop each on its card.")
    return Guesses(
        overview(workspace, {}),
        shown.project.game.theme if shown else "",
        [_table(account, roles.get(account.kind, [])) for account in draft.accounts],
        [_without_scratch(session, note) for note in _notes(draft)],
        [_without_scratch(session, text) for text in warnings],
        [*roles, SKIP],
        list(SIZES),
        draft.is_for_translation,
    )


def finish_import(session: Session, choices: Choices, parent: str, name: str) -> None:
    """Writes the game to a new folder, and opens it."""
    from kitpress.importer.importing import import_files

    files, corrections = _request(session, choices)
    folder = new_folder(parent, name)
    import_files(files, folder, replace(corrections, title=name.strip()))
    session.game = Workspace(folder)
    clear_uploads(session)


def _request(session: Session, choices: Choices) -> tuple[list[str], Corrections]:
    """Returns the files to import. Pictures that come with other files are their artwork."""
    pictures = [name for name in session.uploads if name.lower().endswith(PICTURE_SUFFIXES)]
    others = [name for name in session.uploads if name not in pictures]
    if not session.uploads:
        raise UsageError("Drop a file first.")
    corrections = Corrections(
        language=choices.language,
        size=choices.size,
        theme=choices.theme,
        kinds={name: kind for name, kind in choices.kinds.items() if kind},
        table_columns={
            table: tuple((role, header) for header, role in roles.items())
            for table, roles in choices.roles.items()
        },
        pictures=str(_uploads(session)) if pictures and others else "",
    )
    return [str(_uploads(session) / name) for name in sorted(others or pictures)], corrections


def _spare_pictures(session: Session, draft: Draft, corrections: Corrections) -> list[str]:
    """Returns the pictures that came with other files, and that the game does not use."""
    used = {source.resolve() for source in draft.files.values() if isinstance(source, Path)}
    names = (name for name in session.uploads if name.lower().endswith(PICTURE_SUFFIXES))
    spare = (name for name in names if (_uploads(session) / name).resolve() not in used)
    return sorted(spare) if corrections.pictures else []


def _uploads(session: Session) -> Path:
    # The importer also seeks pictures in the folders above a table, so those are private too.
    return session.scratch / "1" / "2" / "3" / "files"


def _without_scratch(session: Session, text: str) -> str:
    return text.replace(str(_uploads(session) / "_")[:-1], "")


def _table(account: TableAccount, roles: list[str]) -> GuessedTable:
    known = dict.fromkeys([*roles, *(column.role for column in account.columns), SKIP])
    return GuessedTable(account.name, account.kind, account.rows, account.columns, list(known))


def _notes(draft: Draft) -> list[str]:
    guesses = [*(guess for account in draft.accounts for guess in account.guesses), *draft.guesses]
    shown = ("title", "language", "theme", "file", "header")
    return [f"{g.subject.strip()}: {g.outcome}" for g in guesses if g.subject not in shown]
