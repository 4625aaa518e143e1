"""Reads paper sizes, and formats them for messages."""

from __future__ import annotations

from kitpress.content import SIZES, read_size
from kitpress.findings import Problem, did_you_mean
from kitpress.scene import Size

PAPERS = {
    **{name: SIZES[name] for name in ("a4", "letter", "a3", "a2", "a5", "a6", "legal", "tabloid")},
    "a4-letter": Size(SIZES["a4"].width, SIZES["letter"].height),
}


def read_paper(text: str) -> Size:
    """Reads a paper's name, optionally followed by `landscape`, or a size."""
    name, _, rest = text.strip().lower().partition(" ")
    if name in PAPERS:
        text = "{} x {} {}".format(*PAPERS[name], rest)
    try:
        return read_size(text)
    except Problem as problem:
        if name[:1].isalpha():
            names = f"write a size such as 330 x 480, or one of: {', '.join(PAPERS)}"
            problem.hint = did_you_mean(name, PAPERS, names)
        raise


def paper_name(size: Size) -> str:
    names = {paper: name.title().replace("-", " / ") for name, paper in PAPERS.items()}
    return names.get(Size(*sorted(size))) or millimetres(size)


def millimetres(size: Size) -> str:
    return f"{round(size.width, 2):g} x {round(size.height, 2):g} mm"
