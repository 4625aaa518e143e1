"""Finds places and roles by id or name, whatever the case and the spaces."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

from kitpress.content import quoted
from kitpress.engines.routes.network import Place, Role
from kitpress.findings import Findings, Origin, Problem, did_you_mean

Named = TypeVar("Named", Place, Role)


def plain(name: str) -> str:
    """The form in which two spellings of a name are equal."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("’", "'").split())


def id_from(name: str) -> str:
    """An id that a placeholder can name: `North Quay` gives `north_quay`."""
    return re.sub(r"[\s!-/:-@\[-`{-~]+", "_", plain(name)).strip("_") or "place"


class Directory(Generic[Named]):
    """An id comes before a name, so that two places may print the same name."""

    def __init__(
        self, things: Iterable[Named], noun: str, code: str, loaded_completely: bool = True
    ) -> None:
        self.loaded_completely = loaded_completely
        """False if some could not be read, so that an unknown name may yet be right."""
        self._things: list[Named] = list(things)
        self._noun, self._code = noun, code
        self._by_name: dict[str, list[Named]] = {}
        for thing in self._things:
            self._by_name.setdefault(plain(thing.name), []).append(thing)
        self._by_id: dict[str, Named] = {plain(thing.id): thing for thing in self._things}

    def nearest(self, name: str) -> Named | None:
        """What a name most likely means, even if it is misspelt."""
        from difflib import get_close_matches

        known = {plain(thing.name): thing for thing in self._things} | self._by_id
        return next((known[near] for near in get_close_matches(plain(name)[:200], known, 1)), None)

    def look_up(self, name: str, at: Origin, findings: Findings) -> Named | None:
        with (findings if self.loaded_completely else Findings()).catching(at):
            return self.find(name, at)
        return None

    def find(self, name: str, at: Origin) -> Named:
        if thing := self._by_id.get(plain(name)):
            return thing
        namesakes = self._by_name.get(plain(name), [])
        if len(namesakes) == 1:
            return namesakes[0]
        if namesakes:
            ids = ", ".join(thing.id for thing in namesakes)
            message = f"{len(namesakes)} {self._noun}s are named {quoted(name)}"
            raise Problem(self._code, message, f"use an id: {ids}", at)
        known = [word for thing in self._things for word in (thing.id, thing.name)]
        hint = did_you_mean(name, known, f"add it to `{self._noun}s`, or correct its spelling")
        raise Problem(self._code, f"no {self._noun} is named {quoted(name)}", hint, at)
