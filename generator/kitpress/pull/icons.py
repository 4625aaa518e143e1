"""Fetches the Iconify icons that a game names, and saves each as SVG beside its set's credit."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from kitpress.content import Folder, quoted
from kitpress.content.serialize import to_yaml
from kitpress.files import write_files
from kitpress.findings import Findings, Origin, Problem
from kitpress.icons.iconify import IconifyName, named_icons
from kitpress.kit.project import Project
from kitpress.pull.download import download, host_of
from kitpress.pull.tables import Pulled

API = "https://api.iconify.design"
MAX_ICONS = 1_000
_MAX_BYTES = 8_000_000
_PER_REQUEST = 20
_MAX_ALIASES = 16
_FIND = "find its name at https://icon-sets.iconify.design"


def remote_icons(folder: Folder) -> dict[IconifyName, Origin]:
    """Returns the Iconify icons that a game names, each with its place in `game.yaml`."""
    project = Project.open(folder, Findings())
    return dict(named_icons(project.game)) if project else {}


def pull_icons(
    folder: Folder, icons: Mapping[IconifyName, Origin], findings: Findings
) -> Iterator[Pulled]:
    """Fetches the icons that are not yet saved. One that is there stays: it may be edited."""
    if len(icons) > MAX_ICONS:
        message = f"this game fetches more than {MAX_ICONS:,} icons"
        findings.error("limit", message, [*icons.values()][-1], "name only those that it prints")
        return
    wanted = [i for i in icons if not (folder.exists(i.file) and folder.exists(i.credit_file))]
    for prefix in dict.fromkeys(icon.prefix for icon in wanted):
        of_set = {icon: icons[icon] for icon in wanted if icon.prefix == prefix}
        with findings.catching(next(iter(of_set.values()))):
            yield from _pull_set(folder, of_set, findings)


def _pull_set(
    folder: Folder, icons: Mapping[IconifyName, Origin], findings: Findings
) -> Iterator[Pulled]:
    api, (first, at) = (
        os.environ.get("KITPRESS_ICONIFY", API).rstrip("/"),
        next(iter(icons.items())),
    )
    address = f"{api}/collections?prefixes={first.prefix}"
    files = {first.credit_file: (address, _credit(_fetch(address, first), first, api))}
    missing = [icon for icon in icons if not folder.exists(icon.file)]
    for start in range(0, len(missing), _PER_REQUEST):
        batch, address = missing[start : start + _PER_REQUEST], f"{api}/{first.prefix}.json"
        data = _fetch(f"{address}?icons={','.join(icon.name for icon in batch)}", first)
        for icon in batch:
            with findings.catching(icons[icon]):
                files[icon.file] = address, _svg(data, icon, api)
    if len(files) == 1 and len(missing) == len(icons):
        return
    new = {file: each for file, each in files.items() if not folder.exists(file)}
    paths: dict[Path, bytes | Path] = {
        folder.writable_path(file, at): text.encode(errors="replace")
        for file, (_, text) in new.items()
    }
    write_files(paths)
    yield from (Pulled(file, url, host_of(url), True) for file, (url, _) in new.items())


def _fetch(address: str, icon: IconifyName) -> dict[str, Any]:
    answer = download(address, _MAX_BYTES)
    # Some servers give the number 404 as the answer's text.
    if answer.status == 404 or answer.data.strip() == b"404":
        raise _no_set(icon)
    if answer.status != 200:
        message = f"{host_of(address)} answered with status {answer.status}"
        raise Problem("missing-file", message, "try again later")
    try:
        return dict(json.loads(answer.data))
    except (ValueError, TypeError, RecursionError):
        raise _unreadable(address) from None


def _no_set(icon: IconifyName) -> Problem:
    return Problem("missing-file", f"Iconify has no set named {quoted(icon.prefix)}", _FIND)


def _unreadable(address: str) -> Problem:
    message = f"{host_of(address)} did not answer as Iconify does"
    return Problem("bad-value", message, "check your connection, and try again later")


def _credit(sets: Mapping[str, Any], icon: IconifyName, api: str) -> str:
    """Returns the text of a set's `credit.yaml`."""
    if icon.prefix not in sets:
        raise _no_set(icon)
    try:
        info = sets[icon.prefix]
        author, license_ = info["author"], info["license"]
        values = {
            "name": info["name"],
            "author": author["name"],
            "author_url": author.get("url", ""),
            "license": license_["title"],
            "license_url": license_.get("url", ""),
        }
    except (KeyError, TypeError, AttributeError):
        raise _unreadable(api) from None
    lines = [f"{key}: {to_yaml(' '.join(str(v).split())[:200])}" for key, v in values.items()]
    lines.append(
        f"colored: {to_yaml(bool(info.get('palette')))}  # false: they take the text's colour"
    )
    return "\n".join(["# The kit prints this credit, as the licence asks.", *lines, ""])


def _svg(data: Mapping[str, Any], icon: IconifyName, api: str) -> str:
    """Returns one icon of a set as an SVG file. An alias may turn or flip its parent."""
    try:
        chain = _with_parents(data, icon)
        sizes = {"left": 0, "top": 0, "width": 16, "height": 16}
        left, top, width, height = (
            float(next((each[key] for each in (*chain, data) if key in each), default))
            for key, default in sizes.items()
        )
        turns = sum(int(each.get("rotate", 0)) for each in chain) % 4
        x, y = ((-1) ** sum(bool(e.get(key)) for e in chain) for key in ("hFlip", "vFlip"))
        body = chain[-1]["body"] + ""
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
        raise _unreadable(api) from None
    across, down = (height, width) if turns % 2 else (width, height)
    transform = (
        f"translate({across / 2:g} {down / 2:g}) rotate({90 * turns}) scale({x} {y}) "
        f"translate({-left - width / 2:g} {-top - height / 2:g})"
    )
    if (turns, x, y, left, top) != (0, 1, 1, 0, 0):
        body = f'<g transform="{transform}">{body}</g>'
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 {across:g} {down:g}">{body}</svg>\n'


def _with_parents(data: Mapping[str, Any], icon: IconifyName) -> list[Mapping[str, Any]]:
    """Returns an icon's entry, followed by those that it is an alias of."""
    chain: list[Mapping[str, Any]] = []
    name = icon.name
    for _ in range(_MAX_ALIASES):
        if name in data["icons"]:
            return [*chain, data["icons"][name]]
        if name not in data.get("aliases", {}):
            break
        chain.append(data["aliases"][name])
        name = chain[-1]["parent"]
    message = f"the set {quoted(icon.prefix)} has no icon named {quoted(icon.name)}"
    raise Problem("missing-file", message, _FIND)
