"""Reads an SVG file's style sheets and `style` attributes. Import it only if there are any."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

import tinycss2  # type: ignore[import-untyped]

from kitpress.artwork.svg.tree import Element, Tree
from kitpress.findings import Problem

_MAX_STEPS = 2_000_000
_MAX_VALUE = 10_000
_MAX_VARIABLE_DEPTH = 12
_SHOWN = re.compile(r"(?:only )?(?:all|screen)|\(prefers-color-scheme: ?light\)|")
_NOT_SHOWN = re.compile(r"(?:only )?print|.*\(prefers-(?:color-scheme: ?dark|reduced.*)\)")
_UNSEEN_RULES = ("charset", "font-face", "keyframes", "namespace", "page")


class Declaration(NamedTuple):
    """One `name: value` of CSS."""

    name: str
    value: str
    important: bool = False


def cascade(tree: Tree) -> dict[Element, list[Declaration]]:
    """Returns the declarations that apply to each element, from the weakest to the strongest."""
    try:
        found = _SheetMatcher(tree).declarations()
        for element in tree.elements:
            if style := element.attributes.get("style"):
                found.setdefault(element, []).extend(_declarations(style))
    except RecursionError:
        raise _too_complex(tree) from None
    return {element: sorted(each, key=lambda d: d.important) for element, each in found.items()}


def substituted(value: str, variables: Mapping[str, str]) -> str | None:
    """Returns a value with each `var()` replaced, or None if one of them has no value."""
    budget = _MAX_VALUE

    def text(tokens: list[Any], depth: int) -> str:
        nonlocal budget
        budget -= len(tokens) + 1
        if budget < 0 or depth > _MAX_VARIABLE_DEPTH:
            raise LookupError
        return "".join(part(token, depth + 1) for token in tokens)

    def part(token: Any, depth: int) -> str:
        if token.type != "function":
            return str(token.serialize())
        if token.lower_name != "var":
            return f"{token.name}({text(token.arguments, depth)})"
        name, comma, default = tinycss2.serialize(token.arguments).partition(",")
        source = variables.get(name.strip(), default) if comma else variables[name.strip()]
        return text(tinycss2.parse_component_value_list(source[:_MAX_VALUE]), depth).strip()

    try:
        return text(tinycss2.parse_component_value_list(value), 0)
    except (LookupError, RecursionError):
        return None


@lru_cache(maxsize=1024)
def _declarations(text: str) -> tuple[Declaration, ...]:
    found = []
    for item in tinycss2.parse_blocks_contents(text, skip_comments=True, skip_whitespace=True):
        if item.type == "declaration":
            name = item.name if item.name.startswith("--") else item.lower_name
            found.append(Declaration(name, tinycss2.serialize(item.value).strip(), item.important))
        elif item.type != "error":
            found.append(Declaration("a nested rule", "{…}"))
    return tuple(found)


def _too_complex(tree: Tree) -> Problem:
    message = f"the style sheets of {tree.name} are too complex"
    return Problem("limit", message, "export it with presentation attributes, or as a PNG")


class _SheetMatcher:
    """Matches the rules of style sheets to elements, in a limited number of steps."""

    def __init__(self, tree: Tree) -> None:
        self._tree, self._steps = tree, 0

    def declarations(self) -> dict[Element, list[Declaration]]:
        sheets = [each for each in self._tree.elements if each.tag == "style"]
        if not sheets:
            return {}
        import cssselect2

        matcher = cssselect2.Matcher()
        for sheet in sheets:
            for selector, declarations in self._selectors(sheet):
                selector.test = self._counted(selector.test, 1 + len(declarations) // 10)
                matcher.add_selector(selector, declarations)
        return {
            element: [each for *_, payload in matcher.match(wrapper) for each in payload]
            for element, wrapper in zip(self._tree.elements, self._wrappers(), strict=True)
        }

    def _selectors(self, sheet: Element) -> Iterator[tuple[Any, tuple[Declaration, ...]]]:
        import cssselect2

        is_css = sheet.attributes.get("type", "") in ("", "text/css")
        if not is_css or not self._applies(sheet, sheet.attributes.get("media", "")):
            return
        for rule in self._rules(sheet, tinycss2.parse_stylesheet(sheet.text, True, True)):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except (cssselect2.SelectorError, SyntaxError, NotImplementedError):
                self._tree.leave_out(sheet, f"the rule {tinycss2.serialize(rule.prelude).strip()}")
                continue
            declarations = _declarations(tinycss2.serialize(rule.content))
            yield from ((each, declarations) for each in selectors if not each.pseudo_element)

    def _rules(self, sheet: Element, rules: list[Any]) -> Iterator[Any]:
        for rule in rules:
            if rule.type == "qualified-rule":
                yield rule
            elif rule.type != "at-rule" or rule.lower_at_keyword.endswith(_UNSEEN_RULES):
                continue
            elif rule.lower_at_keyword != "media":
                self._tree.leave_out(sheet, f"@{rule.at_keyword}")
            elif self._applies(sheet, tinycss2.serialize(rule.prelude)):
                yield from self._rules(sheet, tinycss2.parse_rule_list(rule.content or [], True))

    def _applies(self, sheet: Element, media: str) -> bool:
        """Returns whether a media query holds on a light screen, where the artist saw the file."""
        queries = [query.strip() for query in media.lower().split(",")]
        if any(map(_SHOWN.fullmatch, queries)):
            return True
        if not all(map(_NOT_SHOWN.fullmatch, queries)):
            self._tree.leave_out(sheet, f"@media {media.strip()}")
        return False

    def _wrappers(self) -> Iterator[Any]:
        """Returns the elements, in order, in the form that cssselect2 reads."""
        from cssselect2 import ElementWrapper

        copies: dict[Element | None, ElementTree.Element] = {None: ElementTree.Element("")}
        for each in self._tree.elements:
            copies[each] = ElementTree.SubElement(copies[each.parent], each.tag, each.attributes)
        # A selector's time goes in these two searches, so they are counted as well.
        searches = {
            name: property(self._search(link))
            for name, link in (("ancestors", "parent"), ("previous_siblings", "previous"))
        }
        counted: Any = type("CountedWrapper", (ElementWrapper,), searches)
        yield from counted.from_xml_root(copies[self._tree.root]).iter_subtree()

    def _search(self, link: str) -> Callable[[Any], Iterator[Any]]:
        def follow(wrapper: Any) -> Iterator[Any]:
            while (wrapper := getattr(wrapper, link)) is not None:
                self._count(1)
                yield wrapper

        return follow

    def _counted(self, test: Callable[[Any], bool], steps: int) -> Callable[[Any], bool]:
        def counted(wrapper: Any) -> bool:
            self._count(steps)
            return test(wrapper)

        return counted

    def _count(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise _too_complex(self._tree)
