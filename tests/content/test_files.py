"""A user's files are written completely or not at all."""

import os
from pathlib import Path

import pytest

from kitpress.files import write_file, write_files, write_output
from kitpress.findings import UsageError


def listing(root):
    return {p.relative_to(root).as_posix(): p.is_file() and p.read_bytes() for p in root.rglob("*")}


def test_files_are_made_replaced_and_copied(tmp_path):
    write_file(tmp_path / "a", b"old")
    write_files({tmp_path / "a": b"new", tmp_path / "sub/b": tmp_path / "a"})
    assert listing(tmp_path) == {"a": b"new", "sub": False, "sub/b": b"old"}


@pytest.mark.parametrize("failing", range(3))
def test_a_failed_move_changes_nothing(tmp_path, monkeypatch, failing):
    write_files({tmp_path / "a": b"1", tmp_path / "c": b"3"})
    before, calls, replace = listing(tmp_path), iter(range(99)), Path.replace

    def fail_once(source, target):
        if next(calls) == failing:
            raise PermissionError(13, "In use", str(source), None, str(target))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", fail_once)
    with pytest.raises(UsageError, match=r"cannot write .*[abc]: In use\. Close"):
        write_files({tmp_path / name: b"new" for name in ("a", "new/deep/b", "c")})
    assert listing(tmp_path) == before


@pytest.mark.parametrize(("name", "overwrite"), [("a", False), ("a/b", True), ("folder", True)])
def test_a_name_that_is_taken_changes_nothing(tmp_path, name, overwrite):
    write_files({tmp_path / "a": b"1", tmp_path / "folder/x": b"2"})
    before = listing(tmp_path)
    with pytest.raises(UsageError, match=r"Try again\.$"):
        files = {tmp_path / "new/x": b"", tmp_path / name: b""}
        write_files(files, "Try again.", overwrite=overwrite)
    assert listing(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="needs links and permission bits")
def test_permissions_are_kept_and_only_a_named_output_follows_a_link(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    write_output(link, b"1", "")
    write_file(link, b"2")
    assert listing(tmp_path) == {"file": b"1", "link": b"2"}
    assert file.stat().st_mode & 0o777 == 0o600
