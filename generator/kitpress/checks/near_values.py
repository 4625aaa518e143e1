"""Finds the slips in one column: a value that is nearly a usual one, or a word among numbers."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping

from kitpress.content import read_number
from kitpress.lazy_regex import lazy_regex

_MAX_VALUES = 300
"""A column with more different values than this is no list of kinds."""
_MAX_LENGTH = 60
_NOT_WORDS = lazy_regex(r"^#|://|\w\.\w{2,4}$")
"""Colours, addresses and file names."""
_WORD = lazy_regex(r"[^\W\d_]+|\d+|[^\s_-]")
_FIRST_NOT_ALPHABET = "\u0590"
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_USUAL_AMONG_NUMBERS = lazy_regex(
    r"n/?a|none|nil|null|no|yes|any|all|free|max|min|var\w*|spec\w*|inf\w*|unlimited|wild|joker|"
    r"ace|jack|queen|king|start|finish|end|goal|tb[ad]|true|false|[xyzn\W\d]+"
)
_NUMBER_WITH_SLIP = lazy_regex(r"\d*[OolI]\d*|\d+[qwertyuiop]\d*")


def similar_values(counts: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Yields each rare value that is nearly a usual one, with that one. `counts` has no blank."""
    counts = {value: n for value, n in counts.items() if not value.isdecimal()}
    alone = sum(times == 1 for times in counts.values())
    if len(counts) > _MAX_VALUES or alone > 0.75 * sum(counts.values()):
        return
    words = {value: _words(value) for value in counts if _is_words(value)}
    least = 2 if alone <= 2 else 3
    usual = [value for value, times in Counter(counts).most_common() if times >= least]
    for rare in (value for value in words if counts[value] <= 2):
        for value in usual:
            is_usual = counts[rare] == 1 or counts[value] >= 12
            if is_usual and value in words and _is_slip(words[rare], words[value]):
                yield rare, value
                break


def odd_values(counts: Mapping[str, int]) -> list[str]:
    """Returns the stray words of a column of numbers. `counts` has no blank."""
    filled, words, others = sum(counts.values()), [], 0
    for value, times in counts.items():
        if not value.isdecimal() and read_number(value) is None:
            words.append(value)
            if (others := others + times) > 0.25 * filled:
                return []
    strays = [word for word in words if _is_stray(word)]
    is_rare = sum(counts[word] for word in strays) <= max(1, 0.03 * filled)
    return (
        [word for word in strays if counts[word] == 1] if is_rare and filled - others >= 4 else []
    )


def _is_stray(value: str) -> bool:
    if _NUMBER_WITH_SLIP.fullmatch(value):
        return True
    if _USUAL_AMONG_NUMBERS.fullmatch(value.casefold()):
        return False
    return re.fullmatch(r"[^\W\d_]{2,}(?:[ '-][^\W\d_]+)*", value) is not None


def _is_words(value: str) -> bool:
    has_letters = sum(map(str.isalpha, value)) > 1
    return has_letters and len(value) <= _MAX_LENGTH and not _NOT_WORDS.search(value)


def _words(value: str) -> list[str]:
    """Returns a value's words, numbers and signs, in lower case and with no accents."""
    letters = unicodedata.normalize("NFKD", value.casefold())
    return _WORD.findall(re.sub("[\u0300-\u036f]", "", letters))


def _is_slip(typed: list[str], meant: list[str]) -> bool:
    if len(typed) != len(meant):
        return "".join(typed) == "".join(meant)
    differing = [pair for pair in zip(typed, meant, strict=True) if pair[0] != pair[1]]
    return not differing or (len(differing) == 1 and _is_misspelling(*differing[0]))


def _is_misspelling(typed: str, meant: str) -> bool:
    """Returns whether one slip of a finger makes one word of the other.

    Short words often differ by a letter, as `wood` and `wool` do, so fewer slips count in them.
    """
    if len(meant) < 3 or len(set(meant)) < 3 or abs(len(typed) - len(meant)) > 1:
        return False
    if not (typed + meant).isalpha() or max(meant) >= _FIRST_NOT_ALPHABET:
        return False
    start = sum(typed[:end] == meant[:end] for end in range(1, len(meant) + 1))
    rest, meant_rest = typed[start:], meant[start:]
    if len(typed) > len(meant):
        is_doubled = start > 0 and rest[0] == typed[start - 1]
        return rest[1:] == meant_rest and (is_doubled or len(meant) >= (4 if start else 6))
    if len(typed) < len(meant):
        return rest == meant_rest[1:] and len(meant) >= (4 if start else 6)
    if rest[1:] != meant_rest[1:]:
        return rest[1::-1] + rest[2:] == meant_rest
    is_beside = any(rest[0] + meant_rest[0] in keys + " " + keys[::-1] for keys in _KEYBOARD)
    is_ending = len(rest) == 1  # As in `rojo` and `roja`.
    return start > 0 and (is_beside or (len(meant) >= 5 and not is_ending))
