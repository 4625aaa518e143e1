"""Finds places and roles by id or name, whatever the case and the spaces."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import Generic, TypeVar

from kitpress.content import quoted
from kitpress.engines.routes.network import Place, Role
from kitpress.findings import Findings, Origin, Problem, did_you_mean, nearest

Named = TypeVar("Named", Place, Role)


def plain(name: str) -> str:
    """Returns a name in the form used to compare it: case, spaces and apostrophes are unified."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("’", "'").split())


def id_from(name: str) -> str:
    """Returns an id that a placeholder can use: `North Quay` gives `north_quay`."""
    return re.sub(r"[\s!-/:-@\[-`{-~]+", "_", plain(name)).strip("_") or "place"


class NameIndex(Generic[Named]):
    """Finds places or roles by id, then by name. Two of them may have the same name."""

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
        """Returns the closest match for a name that may be misspelt, or None."""
        known = self._by_any_name
        return known.get(nearest(plain(name), known) or "")

    @cached_property
    def _by_any_name(self) -> dict[str, Named]:
        return {plain(thing.name): thing for thing in self._things} | self._by_id

    def look_up(self, name: str, at: Origin, findings: Findings) -> Named | None:
        """Returns the item of this name, or None after reporting that there is none."""
        with (findings if self.loaded_completely else Findings()).catching(at):
            return self.find(name, at)
        return None

    def find(self, name: str, at: Origin) -> Named:
        """Returns the item of this id or name, or raises `Problem`."""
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
