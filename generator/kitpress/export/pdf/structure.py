"""Turns the tags of scenes into a PDF's structure tree and links."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from string import punctuation
from typing import NamedTuple
from urllib.parse import quote

from kitpress.export.pdf.resources import PdfDict, PdfString, Reference
from kitpress.scene import PT, Box, Encoded, Group, Node, Page, Tag

_ROOT, _DOCUMENT = Reference("structure"), Reference("document")
_END = Encoded(b"EMC\n", frozenset())
_ATTRIBUTES = {"TH": {"O": "/Table", "Scope": "/Column"}}


class _Link(NamedTuple):
    name: Reference
    target: str
    entries: PdfDict


class _Element(NamedTuple):
    name: Reference
    entries: PdfDict


class Structure:
    """Collects the tags of one file's pages. Its objects are written after the last page.

    The file has a structure tree if its first page is tagged. Links work either way.
    """

    def __init__(self) -> None:
        self._has_tree: bool | None = None
        self._document: PdfDict = {"S": "/Document", "P": _ROOT, "K": []}
        self._elements: dict[Tag, _Element] = {}
        self._owners: list[Reference | list[Reference]] = []
        """The parent tree: the element of each link, and those of each page's marked content."""
        self._links: list[_Link] = []
        self._destinations: dict[str, list[object]] = {}
        self._page, self._height = _ROOT, 0.0
        self._marks: list[Reference] = []

    def add(self, page: Page, name: Reference) -> tuple[Node, PdfDict]:
        """Returns the page's scene with its content marked, and entries for its dictionary."""
        if self._has_tree is None:
            self._has_tree = page.tagged
        if not page.tagged:
            return page.node, {}
        self._page, self._height, self._marks = name, page.size.height, []
        first_link = len(self._links)
        node = self._marked(Group((page.node,)), None)
        entries: PdfDict = {}
        if links := [link.name for link in self._links[first_link:]]:
            entries["Annots"] = links
        if not self._has_tree:
            return page.node, entries
        self._owners.append(self._marks)
        return node, entries | {"StructParents": len(self._owners) - 1, "Tabs": "/S"}

    def catalog(self) -> PdfDict:
        return {"StructTreeRoot": _ROOT, "MarkInfo": {"Marked": "true"}} if self._has_tree else {}

    def objects(self) -> Iterator[tuple[str, PdfDict]]:
        """Yields the name and the entries of each link and each element."""
        for name, target, entries in self._links:
            if not target.startswith("#"):
                entries["A"] = {"S": "/URI", "URI": PdfString(quote(target, punctuation))}
            elif target[1:] in self._destinations:
                entries["Dest"] = self._destinations[target[1:]]
            yield name.name, entries
        if not self._has_tree:
            return
        yield from ((name.name, entries) for name, entries in self._elements.values())
        yield _DOCUMENT.name, self._document
        parents = {"Nums": [item for pair in enumerate(self._owners) for item in pair]}
        root = {"Type": "/StructTreeRoot", "K": _DOCUMENT, "ParentTree": parents}
        yield _ROOT.name, root | {"ParentTreeNextKey": len(self._owners)}

    def _marked(self, group: Group, owner: _Element | None) -> Group:
        """Returns the group with each stretch of its content marked as an element's, or none's."""
        if tag := group.tag:
            owner = self._element(tag, owner) if tag.role else owner
            self._add_places(tag, owner)
        if not self._has_tree:
            for child in group.children:
                if isinstance(child, Group):
                    self._marked(child, owner)
            return group
        children: list[Node] = []
        for has_tags, nodes in groupby(group.children, _has_tags):
            if has_tags:
                children += (self._marked(n, owner) for n in nodes if isinstance(n, Group))
            else:
                children += (self._begin(owner), *nodes, _END)
        return group._replace(children=tuple(children))

    def _element(self, tag: Tag, around: _Element | None) -> _Element:
        if tag not in self._elements:
            parent = self._element(tag.parent, None) if tag.parent else around
            parent = parent or _Element(_DOCUMENT, self._document)
            entries: PdfDict = {"S": f"/{tag.role}", "P": parent.name, "Pg": self._page, "K": []}
            if tag.alt:
                entries["Alt"] = PdfString(tag.alt)
            if tag.role in _ATTRIBUTES:
                entries["A"] = _ATTRIBUTES[tag.role]
            if tag.role == "Note":
                entries["ID"] = PdfString(f"note {len(self._elements)}")
            self._elements[tag] = _Element(Reference(f"element {len(self._elements)}"), entries)
            parent.entries["K"].append(self._elements[tag].name)
        return self._elements[tag]

    def _begin(self, owner: _Element | None) -> Encoded:
        if owner is None:
            return Encoded(b"/Artifact BMC\n", frozenset())
        number = len(self._marks)
        self._marks.append(owner.name)
        here = owner.entries["Pg"] == self._page
        owner.entries["K"].append(
            number if here else {"Type": "/MCR", "MCID": number, "Pg": self._page}
        )
        return Encoded(b"%b<</MCID %d>>BDC\n" % (owner.entries["S"].encode(), number), frozenset())

    def _add_places(self, tag: Tag, owner: _Element | None) -> None:
        """Records the link that a tag is, and the places that it names."""
        if tag.box is None:
            return
        top = f"{(self._height - tag.box.y) / PT:.2f}"
        for anchor in tag.anchors:
            place: list[object] = [self._page, "/XYZ", f"{tag.box.x / PT:.2f}", top, "null"]
            self._destinations.setdefault(anchor, place)
        if tag.link and owner:
            name = Reference(f"link {len(self._links)}")
            entries: PdfDict = {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]"}
            entries |= {"Rect": rectangle(tag.box, self._height), "Contents": PdfString(tag.link)}
            if self._has_tree:
                entries["StructParent"] = len(self._owners)
                self._owners.append(owner.name)
                owner.entries["K"].append({"Type": "/OBJR", "Obj": name, "Pg": self._page})
            self._links.append(_Link(name, tag.link, entries))


def _has_tags(node: Node) -> bool:
    return isinstance(node, Group) and (node.tag is not None or any(map(_has_tags, node.children)))


@lru_cache(maxsize=16)
def rectangle(box: Box, page_height: float) -> str:
    """Returns a box as a PDF rectangle, in points from the page's lower left."""
    edges = box.x, page_height - box.bottom, box.right, page_height - box.y
    return "[" + " ".join(f"{round(edge / PT, 3) + 0.0:.9g}" for edge in edges) + "]"
