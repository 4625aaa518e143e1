"""Finds the options that a build could not meet, before anything is printed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from kitpress import press
from kitpress.findings import Problem
from kitpress.kit.project import Project
from kitpress.kit.selection import choose
from kitpress.kit.write_pictures import pixels
from kitpress.layout import RenderContext
from kitpress.press import PrintOptions, UnmetError, services
from kitpress.scene import Stack


@contextmanager
def report_option_errors(
    project: Project, options: PrintOptions, flags: Mapping[str, str]
) -> Iterator[None]:
    """What a flag asked for stays a usage error; what the game itself asked for is a finding."""
    try:
        yield
    except UnmetError as unmet:
        keys = (*unmet.keys, "preset")
        if any(key in flags for key in keys):
            raise
        places = [options.at(key) for key in keys if options.given(key)]
        if unmet.component:
            places.append(project.components[unmet.component].at("size"))
        at = next((place for place in places if not place.built_in), project.game.at())
        project.findings.error("bad-value", unmet.cause, at, unmet.hint)


def preflight(studio: RenderContext, options: PrintOptions, stacks: Sequence[Stack]) -> None:
    """Raises `UnmetError`. The stacks need not hold their pieces."""
    press.check_profile(options)
    chosen = choose(studio.components, options)
    for stack in (stack for stack in stacks if stack.id in chosen):
        designs = studio.designs(stack.id)
        try:
            for row in chosen[stack.id]:
                designs.find(row)
        except Problem as problem:
            raise UnmetError(("only",), problem.message, problem.hint) from None
        copies = sum(designs.copies)
        if copies and services.framing(stack, options, 0):
            if "pdf" in options.format and options.layout != "pages":
                press.check_paper(stack, 1 if chosen[stack.id] or stack.cut else copies, options)
            if "png" in options.format:
                pixels(stack, options)
