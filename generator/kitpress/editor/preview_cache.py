"""`PreviewCache`: keeps each view of a game up to date, and the last good one during errors."""

from __future__ import annotations

import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitpress.editor.preview_document import PreviewDocument
from kitpress.findings import UsageError
from kitpress.kit import pipeline
from kitpress.press import read_flags

_MAX_VIEWS = 6
_MAX_FINDINGS = 500


@dataclass
class View:
    version: int
    latest: PreviewDocument
    shown: PreviewDocument
    shown_version: int

    def describe(self) -> dict[str, Any]:
        findings = sorted(self.latest.findings, key=lambda finding: finding.severity)
        return {
            "version": self.version,
            "shownVersion": self.shown_version,
            "stale": self.shown is not self.latest,
            "languages": self.latest.languages or self.shown.languages,
            "outline": self.shown.outline(),
            "findingCount": len(findings),
            "findings": [
                {**vars(finding), "source": self.latest.folder.line(finding.file, finding.line)}
                for finding in findings[:_MAX_FINDINGS]
            ],
        }


class PreviewCache:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.version = int(time.time() * 1000)
        """Goes up at each save. A page left open since an earlier run must see a new one too."""
        self._views: dict[frozenset[tuple[str, str]], View] = {}
        # Fonts, caches and pdfium are not made for two threads at once.
        self._lock = threading.Lock()

    @contextmanager
    def view(self, flags: Mapping[str, str]) -> Iterator[View]:
        """Yields the view for these options, drawn again if a file has been saved since."""
        key = frozenset(flags.items())
        with self._lock:
            view, version = self._views.get(key), self.version
            if view is None or view.version != version:
                document = PreviewDocument(self.root, flags)
                if view and document.broken and not view.shown.broken:
                    view = View(version, document, view.shown, view.shown_version)
                else:
                    view = View(version, document, document, version)
            self._views.pop(key, None)
            self._views[key] = view
            if len(self._views) > _MAX_VIEWS:
                del self._views[next(iter(self._views))]
            yield view

    def kit(self, flags: Mapping[str, str]) -> tuple[str, bytes]:
        """Returns a file name and the bytes of `kit.pdf`, as `build` writes it."""
        with self._lock, tempfile.TemporaryDirectory() as out:
            report = pipeline.build(
                self.root, Path(out), read_flags({**flags, "format": "pdf", "jobs": 1})
            )
            kit = next((file for file in report.files if file.name == "kit.pdf"), None)
            if kit is None:
                cause = "its print options make none" if report.ok else "the game has errors"
                raise UsageError(f"there is no kit to download: {cause}")
            return f"{self.root.name}-{kit.parent.name}.pdf", kit.read_bytes()
