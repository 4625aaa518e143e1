"""Creates a game folder by copying a starter or a bundled game."""

from __future__ import annotations

import re
from pathlib import Path

from kitpress import bundled
from kitpress.content import GAME_FILE
from kitpress.content.serialize import SCHEMA_FILE, SCHEMA_LINE, Files, to_yaml
from kitpress.findings import UsageError, did_you_mean
from kitpress.scaffold.schema import schema_text
from kitpress.scaffold.writing import check_no_game, title_from, write_new_files


def starters() -> dict[str, Path]:
    """Returns the folder of each starter, by name."""
    files = sorted((bundled.TEMPLATES / "starters").glob(f"*/{GAME_FILE}"))
    return {file.parent.name: file.parent for file in files}


def new_game(folder: Path, source: str) -> None:
    """Copies `source` to `folder`. A starter's title comes from the folder's name."""
    known = starters() | bundled.games()
    if source not in known:
        hint = did_you_mean(source, known)
        raise UsageError(f'--from: there is no starter or bundled game "{source}"; {hint}')
    check_no_game(folder)
    root = known[source]
    paths = (path for path in sorted(root.rglob("*")) if path.is_file())
    files: Files = {path.relative_to(root).as_posix(): path for path in paths}
    text = (root / GAME_FILE).read_text(encoding="utf-8")
    if source in starters():
        title = f"title: {to_yaml(title_from(folder))}"
        text = re.sub(r"(?m)^title: .*", lambda _: title, text, count=1)
    files[GAME_FILE] = f"{SCHEMA_LINE}\n{text}".encode()
    files[SCHEMA_FILE] = schema_text().encode()
    write_new_files(folder, files)
