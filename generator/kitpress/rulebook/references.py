"""Keeps the names of headings and footnotes, and checks the references to them."""

from __future__ import annotations

from kitpress.content import quoted
from kitpress.findings import Findings, Origin, did_you_mean
from kitpress.rulebook.syntax import place_name

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MAX_HINTS = 200


class References:
    """The places of one rulebook, and the references that have been read so far."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._places: set[str] = set()
        self._repeats: dict[str, int] = {}
        self._wanted: list[tuple[str, Origin]] = []
        self.footnotes: set[str] = set()
        """The labels of the footnotes that the rules hold, case-folded."""
        self.marks: dict[str, str] = {}
        """The mark of each footnote that is referred to, by label."""

    def define(self, name: str, at: Origin, *, given: bool = False) -> str:
        """Names a place, and returns its id. As on GitHub, a repeated one ends in -1, -2..."""
        place = base = place_name(name) or "section"
        if given and place in self._places:
            message = f"a place above is also named {quoted(name)}, so references lead there"
            self._findings.warning("ignored", message, at, "give each heading an id of its own")
        while place in self._places:
            self._repeats[base] = self._repeats.get(base, 0) + 1
            place = f"{base}-{self._repeats[base]}"
        self._places.add(place)
        return place

    def refer(self, name: str, at: Origin) -> str:
        """Records a reference, and returns the id that it names."""
        self._wanted.append((place_name(name), at))
        return place_name(name)

    def footnote_mark(self, label: str, at: Origin) -> str | None:
        """Returns a footnote's number, in order of use, or warns that there is no such note."""
        if label.casefold() not in self.footnotes:
            hint = f"write its text on a line that begins [^{label}]:"
            self._findings.warning(
                "unknown-reference", f"there is no footnote [^{label}]", at, hint
            )
            return None
        mark = str(len(self.marks) + 1).translate(_SUPERSCRIPTS)
        return self.marks.setdefault(label.casefold(), mark)

    def check(self) -> None:
        """Warns of each reference to nothing."""
        unknown = [(name, at) for name, at in self._wanted if name not in self._places]
        for index, (name, at) in enumerate(unknown):
            hint = "give a heading that id"
            hint = did_you_mean(name, sorted(self._places), hint) if index < _MAX_HINTS else hint
            message = f"no heading has the id {quoted(name)}, so this reference leads nowhere"
            self._findings.warning("unknown-reference", message, at, hint)
