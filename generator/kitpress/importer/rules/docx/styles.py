"""Resolves Word's styles, and counts the numbers of its lists."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from kitpress.importer.rules.docx.package import Package, number, value

Properties = dict[str, str]
"""The value of each property, such as `b` or `sz`. One that is switched off is blank."""

_OFF = ("0", "false", "off", "none")
_INDENT = 360
"""The least indent that makes a list part of another, in twentieths of a point."""
_MAX_CHAIN = 20
_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
    (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip


def properties(element: Element, group: str) -> Properties:
    """Returns an element's own properties of a paragraph (`pPr`) or of a run (`rPr`)."""
    found = {}
    for each in (*element.iterfind(f"{group}/*"), *element.iterfind(f"{group}/numPr/*")):
        setting = each.get("left", "") if each.tag == "ind" else each.get("val", "on")
        is_off = setting in _OFF and each.tag not in ("outlineLvl", "ilvl")
        found[each.tag] = "" if is_off else setting
    return found


class Styles:
    """The styles of a document, with what each inherits."""

    def __init__(self, package: Package) -> None:
        root = package.first("styles")
        self._styles = {style.get("styleId", ""): style for style in root.iterfind("style")}
        usual = root.find("style[@type='paragraph'][@default='1']")
        self._usual = "" if usual is None else usual.get("styleId", "")
        defaults = root.find("docDefaults/rPrDefault")
        self._defaults = {} if defaults is None else properties(defaults, "rPr")
        self._paragraph_defaults = root.findall("docDefaults/pPrDefault")
        self._resolved: dict[str, Properties] = {}

    def of_paragraph(self, paragraph: Element) -> Properties:
        """Returns the properties of a paragraph and its runs, with its style's `name`."""
        style = self._style(value(paragraph, "pPr/pStyle") or self._usual)
        return self._defaults | style | properties(paragraph, "pPr")

    def measure(self, paragraph: Element, tag: str, key: str) -> str:
        """Returns one key of a paragraph's property, such as the `after` of its `spacing`."""
        holders, name = [paragraph], value(paragraph, "pPr/pStyle") or self._usual
        while name in self._styles and len(holders) < _MAX_CHAIN:
            holders.append(self._styles[name])
            name = value(holders[-1], "basedOn")
        found = (value(each, f"pPr/{tag}", key) for each in (*holders, *self._paragraph_defaults))
        return next(filter(None, found), "")

    def of_run(self, run: Element, inherited: Properties) -> Properties:
        return inherited | self._style(value(run, "rPr/rStyle")) | properties(run, "rPr")

    def _style(self, name: str) -> Properties:
        if name not in self._resolved:
            found: Properties = {}
            style = self._styles.get(name)
            for _ in range(_MAX_CHAIN):
                if style is None:
                    break
                own = {"name": value(style, "name").lower()}
                if heading := re.fullmatch(r"heading ([1-9])", own["name"]):
                    own["outlineLvl"] = str(int(heading[1]) - 1)
                found = properties(style, "rPr") | properties(style, "pPr") | own | found
                style = self._styles.get(value(style, "basedOn"))
            self._resolved[name] = found
        return self._resolved[name]


class Numbering:
    """Gives each item of a list its bullet or number, in the order of the document."""

    def __init__(self, package: Package) -> None:
        root = package.first("numbering")
        self._lists = {each.get("numId"): each for each in root.iterfind("num")}
        self._designs = {each.get("abstractNumId"): each for each in root.iterfind("abstractNum")}
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def next_item(self, paragraph: Properties) -> tuple[str, int]:
        """Returns a paragraph's label and its depth. The label is blank outside a list."""
        name, depth = paragraph.get("numId", ""), int(number(paragraph.get("ilvl")))
        if name not in self._lists:
            return "", 0
        level, design = self._level(name, depth), value(self._lists[name], "abstractNumId")
        steps = round(number(paragraph.get("ind") or value(level, "pPr/ind", "left")) / _INDENT)
        indent = 100 * depth + steps
        counts = {d: count for d, count in self._counts.get(design, {}).items() if d <= depth}
        counts[depth] = counts.get(depth, self._start(name, depth) - 1) + 1
        restart = value(self._lists[name], f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart and (name, depth) not in self._begun:
            counts[depth] = int(number(restart))
        self._begun.add((name, depth))
        self._counts[design] = counts
        if value(level, "numFmt") in ("bullet", ""):
            return "-", indent

        def figure(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            count = counts.get(at, self._start(name, at))
            return _formatted(count, value(self._level(name, at), "numFmt"))

        label = re.sub(r"%(\d)", figure, value(level, "lvlText")[:100]).strip()
        return label + "." * label.isdigit(), indent

    def _start(self, name: str, depth: int) -> int:
        return int(number(value(self._level(name, depth), "start"), 1))

    def _level(self, name: str, depth: int) -> Element:
        design = self._designs.get(value(self._lists[name], "abstractNumId"), Element(""))
        own = self._lists[name].iterfind(f"lvlOverride/lvl[@ilvl='{depth}']")
        return next(own, next(design.iterfind(f"lvl[@ilvl='{depth}']"), Element("lvl")))


def _formatted(count: int, style: str) -> str:
    text = "" if style == "none" else str(count)
    if style.endswith("Letter") and 0 < count < 200:
        text = chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
    elif style.endswith("Roman") and 0 < count < 4000:
        text = ""
        for worth, letters in _ROMAN:
            times, count = divmod(count, worth)
            text += letters * times
    return text.upper() if style.startswith("upper") else text
