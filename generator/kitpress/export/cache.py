"""Provides a bounded cache whose hits cost only a dictionary look-up."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Result = TypeVar("Result")


class BoundedCache(dict[Key, Result], Generic[Key, Result]):
    """A dictionary that computes missing values, and empties itself when it reaches `limit`.

    A hit runs no Python code, which matters for the words of a large deck.
    """

    def __init__(self, make: Callable[[Key], Result], limit: int) -> None:
        self._make, self._limit = make, limit

    def __missing__(self, key: Key) -> Result:
        result = self._make(key)
        if len(self) >= self._limit:
            self.clear()
        self[key] = result
        return result
