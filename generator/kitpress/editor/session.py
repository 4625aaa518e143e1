"""`Session`: one run of the editor, with the game that is open and the files being imported."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from kitpress import bundled
from kitpress.editor.workspace import Workspace
from kitpress.findings import UsageError
from kitpress.scaffold.new import starters

DRAFT = "draft"


class Session:
    def __init__(self, game: Workspace | None, *, read_only: bool = False, offer: str = "") -> None:
        self.game, self.read_only = game, read_only
        self.offer = offer
        """The bundled game that was asked for. It is edited as a copy."""
        self.uploads: dict[str, int] = {}
        """The size of each file that was dropped on the start page."""
        self.samples: dict[str, Workspace] = {}

    @property
    def workspace(self) -> Workspace:
        if self.game is None:
            raise UsageError("No game is open.")
        return self.game

    def sample(self, name: str) -> Workspace:
        """Returns a starter, a bundled game or the draft of an import, to show pictures of."""
        if name not in self.samples:
            if (root := (starters() | bundled.games()).get(name)) is None:
                raise UsageError(f'There is no game "{name}" to show.')
            self.samples[name] = Workspace(root)
        return self.samples[name]

    @property
    def scratch(self) -> Path:
        """A private folder, which is removed when the editor ends."""
        return Path(self._scratch.name)

    def close(self) -> None:
        if "_scratch" in vars(self):
            self._scratch.cleanup()

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="kitpress-")
