"""Checks that the print options suit the game, before anything is printed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from kitpress import press
from kitpress.content import limits
from kitpress.findings import Problem
from kitpress.kit.project import Project
from kitpress.kit.selection import choose
from kitpress.layout import Renderer
from kitpress.press import PrintOptions, UnsuitableOptionsError, services
from kitpress.scene import Stack


@contextmanager
def report_option_errors(
    project: Project, options: PrintOptions, flags: PrintOptions
) -> Iterator[None]:
    """Turns an `UnsuitableOptionsError` into a finding, unless a flag caused it."""
    try:
        yield
    except UnsuitableOptionsError as error:
        keys = (*error.keys, "preset")
        if any(flags.given(key) for key in keys):
            raise
        places = [options.at(key) for key in keys if options.given(key)]
        if error.component:
            places.append(project.components[error.component].at("size"))
        at = next((place for place in places if not place.built_in), project.game.at())
        project.findings.error("bad-value", error.cause, at, error.hint)


def preflight(renderer: Renderer, options: PrintOptions, stacks: Sequence[Stack]) -> None:
    """Raises `UnsuitableOptionsError` if the options do not suit. The stacks may hold no pieces."""
    press.check_profile(options)
    chosen = choose(renderer.components, options)
    if "tabletop" in options.format:
        _check_table_size(renderer, chosen)
    for stack in (stack for stack in stacks if stack.id in chosen):
        component = renderer.component(stack.id)
        try:
            for row in chosen[stack.id]:
                component.find(row)
        except Problem as problem:
            raise UnsuitableOptionsError(("only",), problem.message, problem.hint) from None
        copies = sum(component.copies)
        if copies and services.framing(stack, options, 0):
            if "pdf" in options.format and options.layout != "pages":
                press.check_paper(stack, 1 if chosen[stack.id] or stack.cut else copies, options)
            if "png" in options.format:
                from kitpress.kit.write_pictures import pixels

                pixels(stack, options)


def _check_table_size(renderer: Renderer, chosen: Mapping[str, list[str]]) -> None:
    """Reports the component at which a virtual table has too many objects: one for each copy."""
    total = 0
    for name, rows in chosen.items():
        drawn = renderer.component(name)
        with suppress(Problem):  # an unknown row is reported later
            total += sum([drawn.copies[drawn.find(row)] for row in rows] or drawn.copies)
        if total > limits.TABLETOP_COPIES:
            message = f'with "{name}", the table has more than {limits.TABLETOP_COPIES:,} pieces'
            hint = "lower the counts, and copy pieces in Tabletop Simulator"
            renderer.context.findings.error("limit", message, drawn.component.at("count"), hint)
            return
