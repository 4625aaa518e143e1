"""Keeps the results of slow work on disk, so that the next build need not repeat it.

An entry is one file: a checksum, then plain bytes. Its name is a hash of the work's inputs and of
the code that does it. An entry that cannot be read or written is computed, and nothing is reported.
"""

from __future__ import annotations

import hashlib
import json
import os
import platform
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

VARIABLE = "KITPRESS_CACHE"
MAX_BYTES = 1_000_000_000
"""The size of the whole cache."""
SLOW_PIXELS = 100_000
"""A picture with fewer pixels is quick to convert, and is not worth an entry."""

_MIN_BYTES = 50_000
"""What a small entry counts for, so that the number of entries is bounded too."""
_SHARES = 20
"""No entry is larger than this share of the cache, and a process trims after writing as much."""
_OURS = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]{16})?\.kitpress")
"""The name of an entry or of its draft. No other file in the folder is ever removed."""
_LIBRARY = re.compile(r"(?i)(?:pillow|pypdf|pypdfium2|resvg_py|tinycss2|cssselect2)-.*-info$")
_CHECKSUM_BYTES = 32

_room: dict[Path, int] = {}
"""By folder, how many bytes this process may write before it trims the cache again."""


def cached(
    inputs: Sequence[object],
    compute: Callable[[], bytes],
    *,
    is_slow: bool = True,
    is_current: Callable[[], bool] = lambda: True,
) -> bytes:
    """Returns what `compute` returns, from the cache if it is there. An exception is not kept.

    `inputs` are a name for the work and all that its result depends on, each as bytes or a JSON
    value. If `compute` reads a file itself, `is_current` says afterwards whether it is unchanged.
    Work that is not slow is simply done.
    """
    if not is_slow or (folder := cache_folder()) is None:
        return compute()
    path = folder / f"{_key(inputs)}.kitpress"
    if (data := _read(path)) is None:
        data = compute()
        with suppress(OSError):
            if is_current():
                _write(path, data)
    return data


def cache_folder() -> Path | None:
    """Returns the cache's folder, which may not exist yet, or None if the cache is turned off."""
    named = os.environ.get(VARIABLE) or _usual_folder()
    folder = os.path.expanduser(named)  # noqa: PTH111 (Path.expanduser raises if there is no home)
    return None if named == os.devnull or folder.startswith("~") else Path(folder)


@contextmanager
def cache_turned_off() -> Iterator[None]:
    """Does without the cache in this block, and in the processes that it starts."""
    before = os.environ.get(VARIABLE)
    os.environ[VARIABLE] = os.devnull
    try:
        yield
    finally:
        if before is None:
            os.environ.pop(VARIABLE, None)
        else:
            os.environ[VARIABLE] = before


def _usual_folder() -> str:
    from platformdirs import user_cache_dir

    return user_cache_dir("kitpress", appauthor=False)


@cache
def _release() -> bytes:
    """Returns a hash of kitpress's code, and of the versions of Python and the libraries."""
    # The names of folders such as `pillow-12.0.dist-info`. importlib.metadata is slow to load.
    versions = []
    for folder in sys.path:
        with suppress(OSError):
            versions += sorted(filter(_LIBRARY.match, os.listdir(folder or ".")))  # noqa: PTH208
    digest = hashlib.sha256(
        repr((sys.version, sys.platform, platform.machine(), versions)).encode()
    )
    # The version number alone would not tell two states of a checkout apart.
    for folder, _, names in sorted(os.walk(Path(__file__).parent)):
        for name in sorted(name for name in names if name.endswith(".py")):
            with suppress(OSError), open(f"{folder}/{name}", "rb", 0) as file:  # noqa: PTH123
                digest.update(file.read())
    return digest.digest()


def _key(inputs: Sequence[object]) -> str:
    digest = hashlib.sha256(_release())
    for each in inputs:
        data = each if isinstance(each, bytes) else json.dumps(each).encode()
        digest.update(b"%d %d " % (data is each, len(data)))
        digest.update(data)
    return digest.hexdigest()


def _checksum(path: Path, data: bytes) -> bytes:
    digest = hashlib.sha256(path.name.encode())
    digest.update(data)
    return digest.digest()


def _read(path: Path) -> bytes | None:
    """Returns an entry's data, or None if it is missing or damaged. It marks the entry as used."""
    try:
        if not path.is_file() or path.stat().st_size > MAX_BYTES // _SHARES:
            return None
        with path.open("rb", buffering=0) as file:
            checksum, data = file.read(_CHECKSUM_BYTES), file.readall()
    except OSError:
        return None
    if checksum != _checksum(path, data):
        return None
    with suppress(OSError):
        os.utime(path)
    return data


def _write(path: Path, data: bytes) -> None:
    """Writes an entry under another name and then renames it, so that no reader sees a part."""
    folder, size = path.parent, max(_CHECKSUM_BYTES + len(data), _MIN_BYTES)
    if size > (share := MAX_BYTES // _SHARES):
        return
    if _room.get(folder, 0) < size:
        _room[folder] = share
        _trim(folder, MAX_BYTES - share)
    _room[folder] -= size
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.urandom(8).hex()}.kitpress")
    try:
        with draft.open("xb") as file:
            file.writelines((_checksum(path, data), data))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _trim(folder: Path, most: int) -> None:
    """Removes the entries that were used longest ago, until the rest take `most` bytes or fewer."""
    entries = []
    with suppress(OSError), os.scandir(folder) as listing:
        for entry in filter(lambda entry: _OURS.fullmatch(entry.name), listing):
            with suppress(OSError):  # Another build may have just removed it.
                status = entry.stat(follow_symlinks=False)
                entries.append((status.st_mtime_ns, max(status.st_size, _MIN_BYTES), entry.name))
    for _, size, name in sorted(entries, reverse=True):
        if (most := most - size) < 0:
            with suppress(OSError):
                (folder / name).unlink()
