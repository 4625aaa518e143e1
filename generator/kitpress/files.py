"""Writes a user's files safely, and reports the operating system's errors with advice."""

from __future__ import annotations

import hashlib
import os
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from kitpress.findings import UsageError

WRITE_ADVICE = "Close any program that has it open, and check its folder's permissions."

_HASH_DIGITS = 24
_ABANDONED = 3600
"""Seconds after which a temporary file is a killed command's."""


def system_error(error: OSError, failure: str, advice: str) -> UsageError:
    """Returns the error to show: what failed ("cannot write x"), the cause, and what to do."""
    return UsageError(f"{failure}: {error.strerror or error}. {advice}")


@contextmanager
def report_system_errors(failure: str, advice: str) -> Iterator[None]:
    """Turns an `OSError` in the block into the `UsageError` that `system_error` makes."""
    try:
        yield
    except OSError as error:
        raise system_error(error, failure, advice) from error


def write_file(path: Path, data: bytes, advice: str = WRITE_ADVICE) -> None:
    """Writes one file atomically: the old content stays until the new one is complete."""
    write_files({path: data}, advice)


def write_output(path: Path, data: bytes, advice: str, mark: bytes = b"") -> None:
    """Like `write_file`, for a path given on the command line: it may be a link or a pipe.

    An existing file is replaced only if it holds `mark`, which shows that kitpress wrote it.
    """
    with report_system_errors(f"cannot write {path}", advice):
        if path.is_fifo() or path.is_char_device():
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        if not target.is_dir() and not is_replaceable(target, mark):
            raise UsageError(
                f"{path} holds something else, and was not changed. {advice} Or delete it."
            )
        write_file(target, data, advice)


def is_replaceable(path: Path, mark: bytes) -> bool:
    """Returns whether there is no such file, or it is empty, or it holds `mark`."""
    if path.is_symlink() or not path.is_file():
        return not os.path.lexists(path)
    return not path.stat().st_size or mark in path.read_bytes()


def data_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_HASH_DIGITS]


def file_hash(path: Path) -> str:
    """Returns the `data_hash` of the whole of a file."""
    digest = hashlib.sha256()
    with path.open("rb", buffering=0) as file:
        while block := file.read(1 << 18):
            digest.update(block)
    return digest.hexdigest()[:_HASH_DIGITS]


def write_files(
    files: Mapping[Path, bytes | Path], advice: str = WRITE_ADVICE, *, overwrite: bool = True
) -> None:
    """Writes all of the files or none, each from its bytes or from a file to copy.

    Missing folders are made. A replaced file keeps its permissions, and one that already holds
    the right bytes is not touched. A symbolic link is replaced, not followed.
    """
    new_folders: set[Path] = set()
    drafts: dict[Path, Path] = {}
    try:
        for path, source in files.items():
            with report_system_errors(f"cannot write {path}", advice):
                if not overwrite and os.path.lexists(path):
                    raise UsageError(f"{path} already exists, and was not changed. {advice}")
                if isinstance(source, bytes) and _has_content(path, source):
                    continue
                new_folders.update(folder for folder in path.parents if not folder.exists())
                path.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = _temporary_name(path)
                _write_draft(drafts[path], source, path)
        _replace_all(drafts, advice)
    except BaseException:
        _remove_files(drafts.values())
        remove_empty_folders(sorted(new_folders, reverse=True))
        raise
    for folder in {path.parent for path in drafts}:
        _remove_abandoned(folder)


def move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """Makes each move, given as (source, target). If one fails, the earlier ones are undone."""
    started = []
    try:
        for source, target in moves:
            started.append((source, target))
            source.replace(target)
    except BaseException:
        for source, target in reversed(started):
            if not os.path.lexists(source) and os.path.lexists(target):
                target.replace(source)
        raise


def remove_empty_folders(folders: Iterable[Path]) -> None:
    """Removes those of the folders that are empty, in the order given."""
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def _has_content(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _temporary_name(path: Path) -> Path:
    return path.parent / f".kitpress-{os.urandom(8).hex()}.tmp"


def _write_draft(draft: Path, source: bytes | Path, target: Path) -> None:
    is_replacement = target.is_file()
    with draft.open("xb") as stream:
        if isinstance(source, bytes):
            stream.write(source)
        else:
            with source.open("rb") as original:
                shutil.copyfileobj(original, stream)
        if is_replacement:  # or else a power cut could lose both the old content and the new
            stream.flush()
            os.fsync(stream.fileno())
    if is_replacement:
        shutil.copymode(target, draft)


def _replace_all(drafts: Mapping[Path, Path], advice: str) -> None:
    """Moves each draft onto its file. If one fails, the earlier files are put back from copies.

    No file is ever moved aside, so even after a kill each has its old or its new content.
    """
    copies: dict[Path, Path] = {}
    started = []
    try:
        for path, draft in drafts.items():
            with report_system_errors(f"cannot write {path}", advice):
                if len(drafts) > 1 and (path.is_file() or path.is_symlink()):
                    copies[path] = _temporary_name(path)
                    shutil.copy2(path, copies[path], follow_symlinks=False)
                started.append(path)
                draft.replace(path)
    except BaseException:
        for path in started if len(drafts) > 1 else ():
            if drafts[path].exists():
                continue
            if path in copies:
                copies.pop(path).replace(path)
            else:
                path.unlink()
        raise
    finally:
        _remove_files(copies.values())


def _remove_abandoned(folder: Path) -> None:
    """Removes the temporary files that a killed command left in a folder."""
    with suppress(OSError):
        found = folder.glob(f".kitpress-{'[0-9a-f]' * 16}.tmp")
        _remove_files([f for f in found if time.time() - f.lstat().st_ctime > _ABANDONED])


def _remove_files(files: Iterable[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()
