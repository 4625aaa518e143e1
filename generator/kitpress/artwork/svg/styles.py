"""Applies an SVG file's CSS: style sheets, `style` attributes and presentation attributes."""

from __future__ import annotations

import re
from typing import NamedTuple

from kitpress.artwork.svg.tree import Element, Tree
from kitpress.artwork.svg.values import NotVector, length

Properties = dict[str, str]

# fmt: off
_INHERITED = frozenset({
    "clip-rule", "color", "direction", "dominant-baseline", "fill", "fill-opacity", "fill-rule",
    "font", "font-family", "font-size", "font-style", "font-variant", "font-weight",
    "letter-spacing", "marker", "marker-end", "marker-mid", "marker-start", "paint-order", "stroke",
    "stroke-dasharray", "stroke-dashoffset", "stroke-linecap", "stroke-linejoin",
    "stroke-miterlimit", "stroke-opacity", "stroke-width", "text-anchor", "text-decoration",
    "visibility", "word-spacing", "writing-mode", "xml:space",
})
_KNOWN = _INHERITED | {
    "alignment-baseline", "baseline-shift", "clip-path", "display", "filter", "mask",
    "mix-blend-mode", "opacity", "overflow", "stop-color", "stop-opacity", "transform",
    "transform-origin",
}
# fmt: on
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_COMPOUND = re.compile(r"(?:\*|[\w-]++)?(?:[.#][\w-]++)*+")
_SIMPLE = re.compile(r"[.#]?[\w-]+")
_MAX_TRIES = 500_000


class _Rule(NamedTuple):
    """One CSS rule. Rules sort in the order in which they apply."""

    specificity: tuple[int, ...]
    order: int
    compounds: tuple[frozenset[str], ...]
    declarations: str


class Styles:
    """Finds each element's CSS properties.

    It supports tag, class, id and descendant selectors, and raises `NotVector` for others.
    """

    def __init__(self, tree: Tree) -> None:
        self._rules: dict[str, list[_Rule]] = {}
        self._declared: dict[Element, Properties] = {}
        self._tries = 0
        sheets = (element.text for element in tree.elements if element.tag == "style")
        for order, (selectors, declarations) in enumerate(_blocks("\n".join(sheets))):
            for selector in selectors.split(","):
                rule = _rule(selector, order, declarations)
                self._rules.setdefault(min(rule.compounds[-1], default="*"), []).append(rule)

    def declared(self, element: Element) -> Properties:
        """Returns the properties that are set on this element itself."""
        if element not in self._declared:
            self._declared[element] = self._cascade(element)
        return self._declared[element]

    def inherited(self, element: Element, name: str, default: str) -> str:
        """Returns a property from the element, or from its nearest ancestor that sets it."""
        holder: Element | None = element
        while holder and name not in self.declared(holder):
            holder = holder.parent
        return self.declared(holder)[name] if holder else default

    def _cascade(self, element: Element) -> Properties:
        attributes = element.attributes
        found = {key: value.strip() for key, value in attributes.items() if key in _KNOWN}
        if self._rules or "style" in attributes:
            texts = [rule.declarations for rule in self._matching(element)]
            important: Properties = {}
            for declaration in ";".join([*texts, attributes.get("style", "")]).split(";"):
                key, _, value = declaration.partition(":")
                if (key := key.strip().lower()) in _KNOWN:
                    value, mark, _ = value.partition("!")
                    (important if mark else found)[key] = value.strip()
            found |= important
        return {key: value for key, value in found.items() if value and value != "inherit"}

    def _matching(self, element: Element) -> list[_Rule]:
        names = _names(element)
        rules = [rule for name in (*names, "*") for rule in self._rules.get(name, ())]
        self._tries += sum(len(rule.compounds) + len(rule.declarations) // 100 for rule in rules)
        if self._tries > _MAX_TRIES:
            raise NotVector
        return sorted(r for r in rules if r.compounds[-1] <= names and _within(element, r))


def inherit(outer: Properties, own: Properties) -> Properties:
    """Returns the inherited properties of an element, given its parent's and its own."""
    style = outer | {key: value for key, value in own.items() if key in _INHERITED}
    if own.get("font-size", "").endswith(("%", "em", "ex")):
        em = length(outer.get("font-size", "16"))
        style["font-size"] = str(length(own["font-size"], em, em))
    return style


def _blocks(sheet: str) -> list[tuple[str, str]]:
    """Returns the selectors and declarations of a style sheet. At-rules are left out."""
    blocks, depth, selectors = [], 0, ""
    parts = re.split(r"([{}])", _COMMENT.sub("", sheet))
    for text, brace in zip(parts[::2], parts[1::2], strict=False):
        if depth == 0:
            selectors = text.rpartition(";")[2].strip()
        depth = max(0, depth + (1 if brace == "{" else -1))
        if depth == 0 and selectors and not selectors.startswith("@"):
            blocks.append((selectors, text))
    return blocks


def _rule(selector: str, order: int, declarations: str) -> _Rule:
    compounds = selector.split()
    if not compounds or not all(map(_COMPOUND.fullmatch, compounds)):
        raise NotVector
    specificity = selector.count("#"), selector.count("."), len(_SIMPLE.findall(selector))
    names = tuple(frozenset(_SIMPLE.findall(compound)) for compound in compounds)
    return _Rule(specificity, order, names, declarations)


def _names(element: Element) -> set[str]:
    classes = element.attributes.get("class", "").split()
    return {element.tag, "#" + element.attributes.get("id", ""), *("." + name for name in classes)}


def _within(element: Element, rule: _Rule) -> bool:
    wanted, ancestor = list(rule.compounds[:-1]), element.parent
    while wanted and ancestor:
        if wanted[-1] <= _names(ancestor):
            wanted.pop()
        ancestor = ancestor.parent
    return not wanted
