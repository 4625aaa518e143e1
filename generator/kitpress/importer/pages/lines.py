"""Joins the letters of a page into lines, and spells each line."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise

from PIL import ImageChops

from kitpress.importer.pages.read import Letter, LetterStyle, SourcePage
from kitpress.importer.pages.spelling import PICTURE, is_symbol, spelled, with_accents
from kitpress.scene import Box

_SAME_BASELINE, _SPACE, _WIDE_GAP, _MAX_SPACE = 0.45, 0.15, 0.95, 2.6
"""In ems."""
_MARKER = re.compile(
    r"(?:[^\w\s\"'“”„«»‘’(\[¿¡「『【（《<+#$@&%.,!?]|\(?(?:\d{1,2}(?:\.\d{1,2})*"
    r"|[a-z]|[ivx]{2,4}|[IVX]{1,4})[.)]"
    r"|\d{1,2}(?:\.\d{1,2})+) |[•●▪■◦○‣►➢①-⒇] ?|\d{1,2}[、．）] ?|\d{1,2}\.(?=[^\x00-\u2e7f])"
)
_LEADER = re.compile(r"(?: ?[._…·]){5,}")
_VISIBLE, _RULE = 12, 50
"""Differences between pixels, of 255."""


@dataclass(eq=False)
class Line:
    """Letters that follow each other on one baseline."""

    letters: list[Letter]
    marker: Box | None = None
    """Its bullet or number, which stays in the artwork."""
    copies: list[Line] = field(default_factory=list)
    """The same words drawn beneath it, as a shadow or an outline."""
    before_leader: bool = False
    """Whether dots lead from it to a page number."""
    after_break: bool = False
    """Whether its paragraph has a typed line break before it."""

    @cached_property
    def text(self) -> str:
        return "".join(letter.text for letter in self.letters)

    @cached_property
    def style(self) -> LetterStyle:
        return usual_style(self.letters)

    @cached_property
    def baseline(self) -> float:
        return next(letter.baseline for letter in self.letters if letter.style == self.style)

    @cached_property
    def box(self) -> Box:
        left, right = min(each.left for each in self.letters), max(e.right for e in self.letters)
        return Box(left, self.baseline - 0.75 * self.style.em, right - left, self.style.em)


def usual_style(letters: Iterable[Letter]) -> LetterStyle:
    """Returns the style that most of the words are in."""
    counts: Counter[LetterStyle] = Counter()
    for letter in letters:
        counts[letter.style] += 20 if letter.text.isalpha() else 1
    return counts.most_common(1)[0][0]


def find_lines(page: SourcePage) -> list[Line]:
    """Returns the lines that can be seen on a page."""
    runs = [run for run in _runs(page) if _is_visible(run, page)]
    joined = _joined_if_justified(_joined(runs, page), page)
    lines = [Line(_with_spaces(run.letters), copies=run.copies) for run in joined]
    return [part for line in lines for part in _parts(line)]


def _runs(page: SourcePage) -> Iterator[Line]:
    """Yields the stretches of letters that the file draws one after another."""
    run: list[Letter] = []
    for letter in with_accents(page.letters):
        if run and not _follows(run, letter, page):
            yield from _trimmed(run)
            run = []
        if run or letter.text.strip():
            run.append(letter)
    yield from _trimmed(run)


def _trimmed(run: list[Letter]) -> Iterator[Line]:
    letters = spelled(run)
    while letters and not letters[-1].text.strip():
        letters.pop()
    if letters:
        yield Line(letters)


def _follows(run: list[Letter], letter: Letter, page: SourcePage) -> bool:
    last = run[-1]
    if (
        letter.style is last.style
        and letter.baseline == last.baseline
        and last.text.strip()
        and abs(letter.left - last.right) < 0.3 * last.style.em
    ):
        return True
    last = next(each for each in reversed(run) if each.text.strip())
    em = max(last.style.em, letter.style.em)
    if letter.style.angle != last.style.angle or not _level(last, letter):
        return False
    if not letter.text.strip():
        return True
    gap = max(letter.left - last.right, last.left - letter.right)
    if letter.left < last.left - 0.6 * em and not _is_rtl(last.text + letter.text):
        return False
    is_one_space = run[-1] is not last and run[-2] is last
    widest = _MAX_SPACE if is_one_space and run[-1].right - run[-1].left < em else _WIDE_GAP
    if is_one_space and letter.text.isupper() and gap > 1.5 * em:
        return False
    return gap < min(last.style.em, letter.style.em) * widest and not _is_ruled(last, letter, page)


def _level(one: Letter, other: Letter) -> bool:
    small, large = sorted((one.style.em, other.style.em))
    if not (one.text.isalnum() and other.text.isalnum()) and small < large < 3 * small:
        return abs(one.baseline - other.baseline) < 0.6 * large  # A sign may be enlarged and moved.
    return abs(one.baseline - other.baseline) < _SAME_BASELINE * large and large < 2.2 * small


def _is_rtl(text: str) -> bool:
    return not text.isascii() and any(
        unicodedata.bidirectional(char) in ("R", "AL") for char in text
    )


def _is_ruled(before: Letter, after: Letter, page: SourcePage) -> bool:
    """Returns whether a line of the artwork runs down between two letters, as in a table."""
    em, gap = before.style.em, after.left - before.right
    if gap < 0.45 * em:
        return False
    between = Box(before.right, before.baseline - em, gap, 1.4 * em)
    return is_crossed(page, between, before.style.angle, down=True)


def is_crossed(page: SourcePage, box: Box, angle: float, *, down: bool) -> bool:
    """Returns whether an edge or a rule of the artwork runs all the way down or across a box."""
    part = page.cut(page.artwork, box, angle).convert("L")
    part = part if down else part.rotate(90, expand=True)
    width, height = part.size
    if width < 3:
        return False
    steps = ImageChops.difference(
        part.crop((2, 0, width, height)), part.crop((0, 0, width - 2, height))
    )
    edges = steps.point([255 * (step > _RULE) for step in range(256)]).reduce((1, height))
    return max(edges.tobytes()) > 235


def _is_visible(line: Line, page: SourcePage) -> bool:
    """Returns False for hidden layers, covered words, and the words behind a scan."""
    ink = page.cut(page.ink, line.box, line.style.angle)
    return sum(ink.histogram()[_VISIBLE:]) > 0.02 * ink.width * ink.height


def _joined(runs: list[Line], page: SourcePage) -> list[Line]:
    """Joins the runs of one line that the file draws apart, with any small pictures between."""
    lines: list[Line] = []
    order = {run: index for index, run in enumerate(runs)}
    level: dict[tuple[float, int], list[Line]] = {}
    for run in sorted(runs, key=lambda run: run.box.x):
        angle, row = run.style.angle, int(run.baseline // 3)
        near = [line for step in (0, -1, 1) for line in level.get((angle, row + step), ())]
        if twin := next((line for line in near if _is_copy(line, run)), None):
            if order[run] > order[twin]:
                twin.letters, run.letters = run.letters, twin.letters
                order[twin] = order[run]
                _clear_cached(twin, run)
            twin.copies.append(run)
        elif not any(_extend(line, run, page) for line in reversed(near)):
            lines.append(run)
            level.setdefault((angle, row), []).append(run)
    return lines


def _joined_if_justified(lines: list[Line], page: SourcePage) -> list[Line]:
    """Joins words far apart that together are just as wide as the line above or below them."""
    rows: dict[tuple[LetterStyle, int], list[Line]] = {}
    for line in lines:
        rows.setdefault((line.style, round(line.baseline / line.style.em * 4)), []).append(line)
    merged: set[Line] = set()
    for (style, row), parts in rows.items():
        steps = (*range(-7, -2), *range(3, 8)) if len(parts) > 1 else ()
        for model in (line for step in steps for line in rows.get((style, row + step), ())):
            within = model.box.grown(0.15 * style.em)
            inside = [p for p in parts if within.x < p.box.x and p.box.right < within.right]
            inside = [part for part in inside if part not in merged]
            span = inside[-1].box.right - inside[0].box.x if len(inside) > 1 else 0
            ends = ((a.letters[-1], b.letters[0]) for a, b in pairwise(inside))
            if (
                span
                and span > model.box.width - 0.15 * style.em
                and not any(_is_ruled(*e, page) for e in ends)
            ):
                inside[0].letters = [letter for part in inside for letter in part.letters]
                _clear_cached(inside[0])
                merged.update(inside[1:])
    return [line for line in lines if line not in merged]


def _clear_cached(*lines: Line) -> None:
    for line in lines:
        for name in ("text", "style", "baseline", "box"):
            vars(line).pop(name, None)


def _is_copy(line: Line, run: Line) -> bool:
    near = abs(line.box.x - run.box.x) + abs(line.baseline - run.baseline) < 0.35 * run.style.em
    return near and line.text.split() == run.text.split()


def _extend(line: Line, run: Line, page: SourcePage) -> bool:
    """Adds a run to the end of a line, if it goes on from there."""
    last, first = line.letters[-1], run.letters[0]
    em, gap = min(line.style.em, run.style.em), run.box.x - line.box.right
    if not _level(last, first) or not -0.3 * em < gap < 6 * em:
        return False
    between = [] if line.style.angle else _pictures_between(last, first, page)
    gap -= sum(picture.right - picture.left + 0.3 * em for picture in between)
    is_marker = bool(_MARKER.fullmatch(f"{line.text} ")) or (
        len(line.letters) == 1 and is_symbol(last)
    )
    if gap > em * (3 if is_marker else _WIDE_GAP) or (not between and _is_ruled(last, first, page)):
        return False
    line.letters += (*between, *run.letters)
    line.copies += run.copies
    _clear_cached(line)
    return True


def _pictures_between(before: Letter, after: Letter, page: SourcePage) -> list[Letter]:
    em = before.style.em
    room = Box(before.right, before.baseline - 1.7 * em, after.left - before.right, 2.4 * em)
    inside = (box for box in page.pictures if room.contains(box, 0.15 * em))
    return [
        Letter(PICTURE, box.x, box.right, before.baseline, before.style, box)
        for box in sorted(inside)
        if min(box.size) > 0.3 * em
    ]


def _with_spaces(letters: list[Letter]) -> list[Letter]:
    """Returns the letters in reading order, with one space wherever the page shows one."""
    if rtl := sum(_is_rtl(each.text) for each in letters) * 2 > len(letters):
        letters = sorted(letters, key=lambda letter: letter.left)
    gaps = sorted(after.left - before.right for before, after in pairwise(letters))
    tracking = max(0, gaps[len(gaps) // 2]) if len(gaps) > 2 else 0
    spaced = letters[:1]
    for before, after in pairwise(letters):
        em = max(before.style.em, after.style.em)
        least = 0.6 if min(before.text, after.text) > "\u2e7f" else _SPACE
        least = 0.3 if least == _SPACE and max(before.text, after.text) > "\u2e7f" else least
        if after.left - before.right - tracking > least * em and spaced[-1].text != " ":
            spaced.append(
                before._replace(text=" ", left=before.right, right=after.left, picture=None)
            )
        if after.text != " " or spaced[-1].text != " ":
            spaced.append(after)
    if not rtl:
        return spaced
    stretches = groupby(
        reversed(spaced), lambda each: each.text.isalnum() and not _is_rtl(each.text)
    )
    return [each for ltr, run in stretches for each in (list(run)[::-1] if ltr else run)]


def _parts(line: Line) -> Iterator[Line]:
    """Yields a line's marker, words and leader as lines of their own."""
    letters, marker = line.letters, None
    found = _MARKER.match(line.text) or _section_number(line)
    cut = found.end() if found else 1 + (line.text[1:2] == " ") if letters[0].picture else 0
    if 0 < cut < len(letters):
        yield (sign := Line([each for each in letters[:cut] if each.text != " "]))
        letters, marker = letters[cut:], sign.box
    if leader := _LEADER.search("".join(each.text for each in letters)):
        start, end = leader.span()
        yield Line(letters[start:end])
        if rest := letters[end + (line.text[cut + end :][:1] == " ") :]:
            yield from _parts(Line(rest))
        letters = letters[:start]
    if letters:
        yield Line(letters, marker, line.copies, bool(leader))


def _section_number(line: Line) -> re.Match[str] | None:
    """Matches a bare number that stands well before the words."""
    found = re.match(r"\d{1,2} ", line.text)
    gap = found and line.letters[found.end()].left - line.letters[found.end() - 2].right
    return found if gap and gap > 0.8 * line.style.em else None
