"""Regular expressions that are compiled on first use, so that a module loads quickly."""

from __future__ import annotations

import re
from typing import cast


class _LazyRegex:
    def __init__(self, pattern: str, flags: int) -> None:
        self._source = pattern, flags

    def __getattr__(self, name: str) -> object:
        found = vars(self)[name] = getattr(re.compile(*self._source), name)
        return found


def lazy_regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`. Call the result's methods: the functions of `re` do not accept it.

    A range of thousands of characters takes milliseconds to compile, and few games need it.
    """
    return cast("re.Pattern[str]", _LazyRegex(pattern, flags))
