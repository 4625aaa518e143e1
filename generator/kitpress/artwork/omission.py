"""`Omission`: a part of a picture that is not printed."""

from typing import NamedTuple


class Omission(NamedTuple):
    """What a picture is printed without, and what to do. Each use of the picture reports it."""

    message: str
    hint: str
