"""Parses an SVG file into a tree of elements, with limits on its size and depth."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple
from xml.parsers import expat

from kitpress.artwork.svg.path_data import check_length
from kitpress.findings import Problem
from kitpress.scene import Size

SVG = "http://www.w3.org/2000/svg"
_KEPT_ATTRIBUTES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_MAX_DEPTH = 60
MAX_ELEMENTS = 200_000
_MAX_EXPANDED = 50_000_000
"""The most characters, once entities or `use` elements are replaced by what they stand for."""
_SIMPLIFY = "simplify the drawing, or export it as a PNG"


@dataclass(eq=False, slots=True)
class Element:
    """One XML element. If it is not in the SVG namespace, its tag contains a space."""

    tag: str
    attributes: dict[str, str]
    line: int
    parent: Element | None
    content: list[Element | str] = field(default_factory=list)

    @property
    def children(self) -> list[Element]:
        return [item for item in self.content if isinstance(item, Element)]

    @property
    def text(self) -> str:
        return "".join(item if isinstance(item, str) else item.text for item in self.content)


class Tile(NamedTuple):
    """The tile of a pattern, as one element is painted with it."""

    size: Size
    """In the drawing's own pixels."""
    repeats: tuple[float, float] | None
    """How many fit across and down the element, if the pattern starts at its corner."""


class Tree:
    """A parsed SVG file. Raises `Problem` if the file is not SVG, or exceeds a limit."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.elements: list[Element] = []
        self.by_id: dict[str, Element] = {}
        self.left_out: dict[str, int] = {}
        """What cannot be drawn, each with the first line that has it."""
        self.tiles: dict[Tile, Element] = {}
        """The tiles that are drawn, each with its pattern. `simplify` finds them."""
        self._open: list[Element] = []
        self._references = data.count(b"&")
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parse(data)
        self.root = self.elements[0]
        if self.root.tag != "svg":
            raise Problem(
                "bad-value", f"{name} is not an SVG drawing", "export it as SVG, PNG or JPEG"
            )
        outlines = (each.attributes.get(k, "") for each in self.elements for k in ("d", "points"))
        check_length(sum(map(len, outlines)))
        if any(element.tag == "use" for element in self.elements):
            self._expanded_size(self.root, [], {})

    def target(self, element: Element) -> Element | None:
        """Returns the element in this file that an element's `href` names, if any."""
        href = element.attributes.get("href", "").strip()
        return self.by_id.get(href[1:]) if href.startswith("#") else None

    def problem(self, element: Element, problem: Problem) -> Problem:
        """Returns the problem with the file's name and the element's line added."""
        message = f"{self.name}, line {element.line}: {problem.message}"
        return Problem(problem.code, message, problem.hint)

    def leave_out(self, element: Element, what: str) -> None:
        """Notes that something which the file says is not drawn, and quotes it."""
        self.note(element, f'"{" ".join(what[:60].split())}"')

    def note(self, element: Element, what: str) -> None:
        """Notes what the drawing lacks. `what` completes "It is printed without ..."."""
        self.left_out.setdefault(what, element.line)

    def copy_used_elements(self) -> list[tuple[Element, Element]]:
        """Gives each `use` its own copy of its target, as its child. Returns (copy, original)s."""
        pairs: list[tuple[Element, Element]] = []
        targets = {each: self.target(each) for each in self.elements if each.tag == "use"}

        def copied(original: Element, parent: Element) -> Element:
            copy = Element(original.tag, dict(original.attributes), original.line, parent)
            copy.attributes.pop("id", None)
            pairs.append((copy, original))
            if not attach(copy, targets.get(original)):
                copy.content = [
                    c if isinstance(c, str) else copied(c, copy) for c in original.content
                ]
            return copy

        def attach(use: Element, target: Element | None) -> bool:
            if target:
                copy = copied(target, use)
                copy.attributes["id"] = name = f"kitpress-copy-{next(numbers)}"
                use.attributes["href"], use.content = f"#{name}", [copy]
            return bool(target)

        numbers = count()
        for use, target in targets.items():
            attach(use, target)
        return pairs

    def reindex(self) -> None:
        """Brings `elements` and `by_id` up to date, after elements were added or removed."""
        self.elements, self.by_id, waiting = [], {}, [self.root]
        while waiting:
            self.elements.append(element := waiting.pop())
            waiting += reversed(element.children)
            if "id" in element.attributes:
                self.by_id.setdefault(element.attributes["id"], element)

    def _parse(self, data: bytes) -> None:
        parser = self._parser
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = lambda text: self._open[-1].content.append(text)
        parser.EntityDeclHandler = self._entity
        parser.ProcessingInstructionHandler = self._instruction
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            message = f"{self.name} is not well-formed SVG: {error}"
            raise Problem("syntax", message, "correct that line, or export it again") from None

    def _start(self, name: str, written: dict[str, str]) -> None:
        if len(self._open) >= _MAX_DEPTH:
            raise Problem("limit", f"{self.name} nests more than {_MAX_DEPTH} deep", _SIMPLIFY)
        if len(self.elements) >= MAX_ELEMENTS:
            raise Problem("limit", f"{self.name} has over {MAX_ELEMENTS:,} elements", _SIMPLIFY)
        attributes = {key: value for key, value in written.items() if " " not in key}
        if len(attributes) < len(written):
            kept = {
                short: written[key] for key, short in _KEPT_ATTRIBUTES.items() if key in written
            }
            attributes = kept | attributes
        parent = self._open[-1] if self._open else None
        tag = name.removeprefix(SVG + " ")
        element = Element(tag, attributes, self._parser.CurrentLineNumber, parent)
        if parent:
            parent.content.append(element)
        if "id" in attributes:
            self.by_id.setdefault(attributes["id"], element)
        self.elements.append(element)
        self._open.append(element)

    def _instruction(self, name: str, _: str) -> None:
        if name == "xml-stylesheet":
            self.left_out["a style sheet in another file"] = self._parser.CurrentLineNumber

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator declares its namespaces as entities, so plain ones must be let through.
        if value is None or is_parameter:
            message = f'{self.name} declares the entity "{name}", which would read another file'
            raise Problem("bad-value", message, "remove its DOCTYPE")
        if "&" in value or len(value) * self._references > _MAX_EXPANDED:
            message = f'the entity "{name}" of {self.name} could expand without bound'
            raise Problem("limit", message, "remove its DOCTYPE")

    def _expanded_size(
        self, element: Element, trail: list[Element], known: dict[Element, tuple[int, int, int]]
    ) -> tuple[int, int, int]:
        """Returns the elements, characters and depth of a subtree, with each `use` expanded."""
        if element in trail:
            cycle = Problem("bad-value", "a <use> leads back to itself", "remove that <use>")
            raise self.problem(trail[-1], cycle)
        if element not in known and len(trail) < _MAX_DEPTH:
            parts = element.children
            if element.tag == "use" and (target := self.target(element)):
                parts.append(target)
            sizes = [self._expanded_size(part, [*trail, element], known) for part in parts]
            texts = (*element.attributes.values(), *element.content)
            own = sum(len(text) for text in texts if isinstance(text, str))
            counts, lengths, depths = zip((1, own, 0), *sizes, strict=True)
            known[element] = sum(counts), sum(lengths), max(depths) + 1
        elements, length, depth = known.get(element, (0, 0, 1))
        if len(trail) + depth > _MAX_DEPTH or elements > MAX_ELEMENTS or length > _MAX_EXPANDED:
            message = f"the <use> elements of {self.name} repeat or nest too much"
            raise Problem("limit", message, _SIMPLIFY)
        return elements, length, depth
