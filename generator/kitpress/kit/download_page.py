"""Writes `index.html`, a static page that offers every kit in an output folder.

Every build writes it, so it does without Jinja, which takes 30 ms to load and to compile a page.
`Markup` escapes each value.
"""

from __future__ import annotations

import re
from glob import glob
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from kitpress import bundled
from kitpress.files import is_replaceable, write_file
from kitpress.kit.download_pdfs import INKS, PAPER_NAMES, download_name, edition_name
from kitpress.kit.staging import MANIFEST, read_manifest
from kitpress.translate.pseudo import PSEUDO

_MARK = '<meta name="generator" content="kitpress">'
_OFFERED = {"kit.pdf": "kit", "rules.pdf": "rules", "rules.html": "online"}
"""Each file that is linked, with the manifest's key for the link's words."""
_ABOUT = ("title", "tagline", "direction", "picture", *_OFFERED.values())

_SECTION = Markup('<section lang="{}">\n{}<h2 dir="auto">{}</h2>\n{}<ul>\n{}</ul></section>\n')
_PICTURE = Markup('<img alt="" src="data:image/jpeg;base64,{}">\n')
_TAGLINE = Markup('<p dir="auto">{}</p>\n')
_KIT = Markup('<li lang="{0}" dir="{1}"><div><b>{0}</b> {2}<span>{3}</span></div>{4}</li>\n')
_BUTTON = Markup('<a class="{}" href="{}" download="{}">{} <small>PDF, {:.1f} MB</small></a>')

_Manifest = dict[str, Any]


def write_download_page(out: Path) -> list[str]:
    """Writes the page. Returns a note for the user if it could not."""
    page = out / "index.html"
    if not is_replaceable(page, _MARK.encode()):
        return [f"{page} is not kitpress's, so it is left as it is, with no download page"]
    games: dict[Path, list[tuple[Path, _Manifest]]] = {}
    # `Path.glob` raises if another build replaces its game's folder meanwhile.
    found = glob(f"*/[!.]*/{MANIFEST}", root_dir=out, include_hidden=True)  # noqa: PTH207
    for file in sorted(out / name for name in found):
        manifest = read_manifest(file.parent)
        offered = file.parent.name != PSEUDO and any((file.parent / n).is_file() for n in _OFFERED)
        if offered and all(isinstance(manifest.get(key), str) for key in _ABOUT):
            games.setdefault(file.parent.parent, []).append((file.parent, manifest))
    for kits in games.values():
        kits.sort(key=lambda kit: kit[1].get("source") != kit[0].name)  # The source comes first.
    frame = Template((bundled.TEMPLATES / "pages" / "index.html").read_text(encoding="utf-8"))
    title = Markup(" · ").join(kits[0][1]["title"] for kits in games.values())
    sections = Markup().join(map(_section, games.values()))
    write_file(page, frame.substitute(title=title, games=sections).encode())
    return []


def _section(kits: list[tuple[Path, _Manifest]]) -> Markup:
    """Returns the part of the page for one game."""
    folder, about = kits[0]
    return _SECTION.format(
        folder.name,
        about["picture"] and _PICTURE.format(about["picture"]),
        about["title"],
        about["tagline"] and _TAGLINE.format(about["tagline"]),
        Markup().join(_kit(*kit) for kit in kits),
    )


def _kit(folder: Path, about: _Manifest) -> Markup:
    """Returns the line for one language, with a link to each file that it has to offer."""
    links = Markup()
    if (rules := folder / "rules.pdf").is_file():
        link = Markup('<a href="{}" download="{}">{}</a>')
        links += link.format(_address(rules), download_name(folder, "rules"), about["rules"])
    if (online := folder / "rules.html").is_file():
        links += Markup('<a href="{}">{}</a>').format(_address(online), about["online"])
    buttons = _buttons(folder, about)
    return _KIT.format(folder.name, about["direction"], about["title"], links, buttons)


def _buttons(folder: Path, about: _Manifest) -> Markup:
    """Returns a button for each PDF that `--downloads` wrote, or else one for the kit."""
    label = Markup("<bdi>{}</bdi> · {}")
    editions = [
        _button(f"kit {ink}", file, file.name, label.format(title, about.get(ink, ink)))
        for ink in INKS
        for paper, title in PAPER_NAMES.items()
        if (file := folder / edition_name(folder, paper, ink)).is_file()
    ]
    if editions:
        menu = Markup('<nav aria-label="{}">\n{}\n</nav>')
        return menu.format(about["kit"], Markup("\n").join(editions))
    if not (kit := folder / "kit.pdf").is_file():
        return Markup()
    printed = re.sub(r"[^a-z0-9.]+", "-", str(about.get("print", "kit")).lower())
    return _button("kit", kit, download_name(folder, printed), about["kit"])


def _button(classes: str, file: Path, saved_as: str, label: str) -> Markup:
    megabytes = max(0.1, file.stat().st_size / 1e6)
    return _BUTTON.format(classes, _address(file), saved_as, label, megabytes)


def _address(file: Path) -> str:
    return quote("/".join(file.parts[-3:]))
