"""Fetches each table that has a `url`, and saves it as its `file` if it can be read."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitpress.content import GAME_FILE, Folder, quoted
from kitpress.content.folder import WORKBOOKS, YAML_OR_JSON, split_sheet
from kitpress.content.table_reader import USUAL_HEADERS, read_table_file
from kitpress.content.table_source import TableSource
from kitpress.files import write_file
from kitpress.findings import Findings, Problem
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions
from kitpress.pull.download import Download, download, host_of
from kitpress.pull.google_sheets import SHARING_HINT, export_address, is_google_sheet
from kitpress.tables import GameTables

MAX_FILES = 100
_SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOKS, *YAML_OR_JSON)
_WEB_PAGE = re.compile(
    rb"(\xef\xbb\xbf)?\s*<(!doctype|!--|\?xml|(html|head|body|meta|script|title|div|h1)[\s>])", re.I
)


class Pulled(NamedTuple):
    """A file that was fetched."""

    file: str
    url: str
    """The address that was asked for."""
    host: str
    """The host that sent the file, after any redirects."""
    changed: bool


def remote_tables(
    folder: Folder, findings: Findings, *, expected: bool = True
) -> list[TableSource]:
    """Returns the tables that have a `url`, and reports the errors that could hide one.

    The game's other errors are left to `check`: the files that are fetched may mend them.
    Unless a table is `expected`, finding none reports nothing.
    """
    faults = Findings()
    if project := Project.open(folder, faults):
        # Layouts and rules can name tables too.
        document = compile(project, project.game.language, PrintOptions())
        for name in project.components:
            document.renderer.component(name)
        with suppress(Problem):
            _ = document.rulebook
    tables = folder.tables if isinstance(folder.tables, GameTables) else None
    if tables is None or not tables.remote:
        findings.extend(fault for fault in faults if expected and fault.severity == "error")
        return []
    findings.merge(tables.remote_faults)
    return list(tables.remote.values())


def pull_tables(
    folder: Folder, sources: Sequence[TableSource], findings: Findings
) -> Iterator[Pulled]:
    """Fetches and saves each file in turn. One that fails is reported, and is left as it was."""
    by_path: dict[Path, list[TableSource]] = {}
    for source in sources:
        with findings.catching(source.at("file")):
            by_path.setdefault(_destination(folder, source), []).append(source)
    if len(by_path) > MAX_FILES:
        message = f"this game fetches more than {MAX_FILES} tables"
        findings.error("limit", message, sources[-1].at("url"), "fetch them as one workbook")
        return
    for path, users in by_path.items():
        with findings.catching(users[0].at("url")):
            yield _pull(folder, path, users)


def _destination(folder: Folder, source: TableSource) -> Path:
    """Returns where a table is saved. Raises `Problem` for any other kind of file."""
    file = split_sheet(source.file)[0]
    path = folder.writable_path(file, source.at("file"))
    is_hidden = any(part.startswith(".") for part in path.relative_to(folder.root).parts)
    if is_hidden or path.suffix.lower() not in _SUFFIXES or path.name.lower() == GAME_FILE:
        hint = "name a file such as cards.csv or book.xlsx"
        raise Problem("bad-value", f"a table cannot be saved as {quoted(file)}", hint)
    return path


def _pull(folder: Folder, path: Path, users: Sequence[TableSource]) -> Pulled:
    file, url = path.relative_to(folder.root).as_posix(), users[0].url.strip()
    address = export_address(url, path.suffix)
    for other in users[1:]:
        if export_address(other.url.strip(), path.suffix) != address:
            message = f"{quoted(file)} is already fetched from another address"
            raise Problem("bad-value", message, "give each its own `file`", other.at("url"))
    answer = download(address)
    _check_answer(answer, url, path.suffix.lower())
    for source in users:
        _check_readable(answer.data, path.name, source, folder.language)
    changed = True
    with suppress(OSError):
        changed = path.stat().st_size != len(answer.data) or path.read_bytes() != answer.data
    write_file(path, answer.data)
    return Pulled(file, address, host_of(answer.url), changed)


def _check_answer(answer: Download, url: str, suffix: str) -> None:
    """Raises `Problem`, with what to do, if the server sent anything but a table."""
    host, is_page = host_of(url), bool(_WEB_PAGE.match(answer.data[:2000]))
    if is_google_sheet(url) and (is_page or answer.status in (401, 403, 404)):
        raise Problem("missing-file", "this Google Sheet is private, or is not there", SHARING_HINT)
    if answer.status != 200:
        hint = {
            400: "check the address; a sheet's tab may have been deleted",
            401: "kitpress cannot sign in; use a link that anyone can read",
            403: "kitpress cannot sign in; share the file so that anyone with the link can read it",
            404: "check the address, and that anyone with the link can read the file",
        }.get(answer.status, "try again later, or download it in a browser")
        raise Problem("missing-file", f"{host} answered with status {answer.status}", hint)
    if is_page:
        hint = 'use the link that downloads the file ("Raw" or "Download"), open to anyone'
        raise Problem("bad-value", f"{host} sent a web page, not a table", hint)
    is_workbook = answer.data.startswith(b"PK\x03\x04")
    if answer.data.strip() and is_workbook != (suffix in WORKBOOKS):
        sent, better = ("a workbook", ".xlsx or .ods") if is_workbook else ("no workbook", ".csv")
        hint = f"give `file` a name that ends in {better}"
        raise Problem("bad-value", f"{host} sent {sent} for a {suffix} file", hint)
    if answer.data.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b", b"GIF8")):
        hint = "use the address of a CSV, XLSX or ODS file"
        raise Problem("bad-value", f"{host} sent a file that is not a table", hint)


def _check_readable(data: bytes, name: str, source: TableSource, language: str) -> None:
    """Raises `Problem` if the data does not give this table. Faults in its rows are allowed."""
    sheet = split_sheet(source.file)[1]
    trial = replace(source, file=f"{name}#{sheet}" if sheet else name, columns={})
    with tempfile.TemporaryDirectory() as scratch:
        write_file(Path(scratch, name), data)
        folder = Folder(Path(scratch))
        folder.language = language
        try:
            read_table_file(trial, folder, Findings(), USUAL_HEADERS)
        except Problem as problem:
            message = f"what was fetched cannot be used: {problem.message}"
            raise Problem(problem.code, message, problem.hint, source.at("url")) from None
