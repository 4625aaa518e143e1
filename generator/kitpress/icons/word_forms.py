"""The dictionary forms that a word may have, by its ending."""

from __future__ import annotations

from collections.abc import Iterator

_ENDINGS = {
    "en": """s es ies/y ves/f ves/fe men/man ing/e ing ed/e ed ied/y nning/n pping/p tting/t
        gging/g bbing/b mming/m pped/p nned/n tted/t gged/g ful ness ment ation/e ation/ate ous""",
    "fr": "s x aux/al ee/e ees/e e/er es/er ee/er ez/er euse/eur trice/teur ienne/ien iere/ier",
    "es": "s es ces/z ora/or era/ero osa/oso ada/ado ida/ido ica/ico ado/ar ada/ar ido/ir",
    "pt": "s es oes/ao aes/ao ais/al ns/m ora/or eira/eiro osa/oso ada/ado ica/ico ado/ar ada/ar",
    "it": "i/o i/e e/a chi/co che/ca ghi/go ghe/ga osa/oso ata/ato ica/ico ato/are ata/are",
    "de": "n e s en er es em in innen ung/en ungen/ung t/en",
    "pl": "y i e y/a i/a e/a ow a/y e/y na/ny ne/ny owa/owy owe/owy ki/ek u em",
    "ru": """ы и а у ов ом ы/а и/а и/я и/ь я/ь а/о я/е ии/ия ая/ыи ое/ыи ые/ыи ая/ии ое/ии ие/ии
        ая/ои ое/ои ые/ои ки/ок""",
}
"""Each ending, without accents, and after a `/` what replaces it."""
_SHORTEST_STEM = 3
_COMPOUNDING = ("de",)
_SHORTEST_PART = 4


def forms(word: str, language: str) -> Iterator[str]:
    """Yields a word, and then each form that it may come from."""
    yield word
    for rule in _ENDINGS.get(language, "").split():
        ending, _, instead = rule.partition("/")
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
            yield word.removesuffix(ending) + instead


def compound_parts(word: str, language: str) -> tuple[list[str], list[str]]:
    """Returns the words with which a compound may end, and may begin, longest first."""
    if language not in _COMPOUNDING or " " in word:
        return [], []
    ends = [word[cut:] for cut in range(3, len(word) - _SHORTEST_PART + 1)]
    return ends, [word[:cut] for cut in range(len(word) - 3, _SHORTEST_PART, -1)]
