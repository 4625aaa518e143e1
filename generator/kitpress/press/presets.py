"""Combines a build's options from the defaults, the game, a preset and the flags."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import cast

from kitpress.bundled import TEMPLATES
from kitpress.content import (
    Folder,
    Game,
    MappingNode,
    Scalar,
    Value,
    bind,
    fields,
    overlay,
    quoted,
    templates,
)
from kitpress.findings import Findings, Origin, Problem, UsageError, did_you_mean
from kitpress.press.options import PrintOptions, UnsuitableOptionsError
from kitpress.press.papers import millimetres

_COMMAND_LINE = Origin("")
_MIN_ROOM = 20.0
_MIN_PAPER = 74.0


def resolve_options(game: Game, flags: PrintOptions, findings: Findings) -> PrintOptions:
    """Returns the combined options.

    A fault in the game's options is a finding; one in the caller's raises `UsageError`.
    """
    # All of the game's presets are read, so that a check finds the faults of any.
    own = {name: _read(value, game.folder, findings) for name, value in game.presets.items()}
    defaults = _read(game.print, game.folder, findings)
    presets = _Presets(own, findings)
    options = defaults
    if defaults.preset and not flags.preset:
        with findings.catching(defaults.at("preset")):
            options = overlay(presets.get(defaults.preset), defaults)
    if flags.preset:
        try:
            options = overlay(options, presets.get(flags.preset))
        except Problem as problem:
            raise UsageError(f"--preset: {problem.message}; {problem.hint}") from None
    options = overlay(options, flags)
    try:
        _check_room(options)
    except Problem as problem:
        if flags.given("paper") or flags.given("margin"):
            raise UsageError(f"{problem.message}; {problem.hint}") from None
        findings.report(problem, options.at("margin" if options.given("margin") else "paper"))
        options = replace(options, paper=PrintOptions.paper, margin=PrintOptions.margin)
    if flags.preset:
        check_profile(options)
    return options


def read_flags(given: Mapping[str, object]) -> PrintOptions:
    """Reads options as typed on the command line. Paths start from the current folder."""
    known = fields(PrintOptions)
    entries = MappingNode((), _COMMAND_LINE)
    for name, typed in given.items():
        if typed is None:
            continue
        is_list = isinstance(typed, Iterable) and not isinstance(typed, str)
        key = name.removesuffix("_")
        text = ",".join(map(str, cast("Iterable[object]", typed))) if is_list else str(typed)
        flag = "--" + key.replace("_", "-")
        if key not in known:
            raise UsageError(f"there is no option {flag}; {did_you_mean(key, known)}")
        entries[key] = value = Scalar(text, _COMMAND_LINE)
        found = Findings()
        with found.catching(_COMMAND_LINE):
            known[key].read(value, templates(), found)
        for fault in found:
            hint = "write X,Y in millimetres, such as 1.5,-1" if key == "back_offset" else ""
            raise UsageError(f"{flag}: {fault.message}; {hint or fault.hint}")
    flags = bind(PrintOptions, entries, templates(), Findings()) or PrintOptions()
    if flags.given("format") and not flags.format:
        raise UsageError("--format names no format; write pdf, svg, png or html")
    if flags.icc and not Path(flags.icc).is_file():
        raise UsageError(
            f"--icc: there is no file {quoted(flags.icc_)}; ask your print shop for its profile"
        )
    return flags


def _check_room(options: PrintOptions) -> None:
    paper, shortest = millimetres(options.paper), min(options.paper)
    if shortest < _MIN_PAPER:
        hint = f"each side needs {_MIN_PAPER:g} mm; for inches, write 8.5 x 11in"
        raise Problem("bad-value", f"paper of {paper} is too small", hint)
    if shortest - 2 * options.margin < _MIN_ROOM:
        raise Problem(
            "bad-value",
            f"a margin of {options.margin:g} mm leaves no room on paper of {paper}",
            f"most printers need {PrintOptions.margin:g} mm, and the most that fits is "
            f"{(shortest - _MIN_ROOM) // 2:g}",
        )


def check_profile(options: PrintOptions) -> None:
    """Raises `UnsuitableOptionsError` if the printer needs CMYK and no ICC profile is given."""
    if options.cmyk and not options.icc:
        raise UnsuitableOptionsError(
            ("preset", "cmyk"),
            f"{options.preset or 'this printer'} accepts only CMYK files",
            "add --icc PROFILE with the profile that it supplies, or use --preset shop for RGB",
        )


class _Presets:
    """The game's presets and the built-in ones. A game's preset may extend another."""

    def __init__(self, own: Mapping[str, PrintOptions], findings: Findings) -> None:
        self._own: dict[str, PrintOptions] = {}
        self._built_in = sorted(file.stem for file in (TEMPLATES / "presets").glob("*.yaml"))
        self._findings = findings
        for name, preset in own.items():
            base = PrintOptions()
            # Only a built-in or an earlier preset is known yet, so presets cannot form a loop.
            with findings.catching(preset.at("preset")):
                base = self.get(preset.preset) if preset.preset else base
            self._own[name] = overlay(base, preset)

    def get(self, name: str) -> PrintOptions:
        if name in self._own:
            return self._own[name]
        if name.lower() not in self._built_in:
            names = [*self._built_in, *self._own]
            raise Problem(
                "bad-value", f"there is no preset {quoted(name)}", did_you_mean(name, names)
            )
        value = templates().yaml(f"presets/{name.lower()}.yaml", _COMMAND_LINE, self._findings)
        return _read(value, templates(), self._findings)


def _read(value: Value | None, folder: Folder, findings: Findings) -> PrintOptions:
    options = None if value is None else bind(PrintOptions, value, folder, findings)
    if options is None:
        return PrintOptions()
    for size, file in options.sizes.items():
        if not all(0 <= b - a <= 40 for a, b in zip(sorted(size), sorted(file), strict=True)):
            message = f"a file of {millimetres(file)} is wrong for a trim of {millimetres(size)}"
            hint = "give the trim with its bleed, such as poker: 825 x 1125px"
            findings.error("bad-value", message, options.at("sizes"), hint)
            options = replace(options, sizes={})
    if options.icc_:
        name, options = options.icc_, replace(options, icc_="")
        with findings.catching(options.at("icc")):
            options = replace(options, icc_=str(folder.path(name, options.at("icc"))))
    return options
