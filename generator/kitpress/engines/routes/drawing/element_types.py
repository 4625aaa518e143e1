"""The element types that the engine adds. Those of the board draw it at its true size."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from kitpress.content import Between, Scalar, quoted
from kitpress.engines.routes.drawing import maps, places, scoring, spaces
from kitpress.engines.routes.drawing.look import Look, look_of
from kitpress.engines.routes.names import Directory, plain
from kitpress.engines.routes.network import ANY
from kitpress.engines.routes.placement.atlas import SCORES_HEIGHT
from kitpress.engines.routes.placement.slabs import Slab
from kitpress.findings import Problem, did_you_mean
from kitpress.layout import Element, Frame
from kitpress.scene import Box, Drawing, Group, Matrix, Node, Shape, Stroke, paths
from kitpress.text import Style


@dataclass(frozen=True, kw_only=True)
class Scenery(Element):
    def draw(self, frame: Frame) -> Iterable[Node]:
        yield maps.scenery(look_of(frame.studio))


@dataclass(frozen=True, kw_only=True)
class Routes(Element):
    def draw(self, frame: Frame) -> Iterable[Node]:
        look = look_of(frame.studio)
        look.check_symbols()
        return spaces.draw_paths(look, look.atlas.network.paths)


@dataclass(frozen=True, kw_only=True)
class Places(Element):
    font: str = "display"
    size: Annotated[float, Between(9, 72)] = 13
    bold: bool = True
    color: str = "ink"
    fill: str = "paper"

    def draw(self, frame: Frame) -> Iterable[Node]:
        look, studio = look_of(frame.studio), frame.studio
        atlas = look.atlas
        style = Style(self.font, self.size, studio.color(self.color), self.bold)
        sides = {id_: place.row.label if place.row else None for id_, place in atlas.places.items()}
        taken = [atlas.legend] if atlas.legend else []
        ground = atlas.survey.ground._replace(seams=atlas.seams)
        plates = places.set_names(look, ground, sides, style, taken)
        for plate in plates:
            frame.face.labels.append(plate.label.box)
            _report(look, plate)
        yield from places.draw_leaders(look, plates)
        yield from places.draw_places(look, atlas.survey.places.values())
        yield from places.draw_names(look, plates, studio.paint(self.fill))


def _report(look: Look, plate: places.Nameplate) -> None:
    place, studio = look.atlas.places[plate.place], look.studio
    name = studio.words.phrase(place.name)
    at = (
        name.at._replace(accept=place.name.at.accept) if isinstance(name, Scalar) else place.name.at
    )
    studio.report_text(plate.block.missing, at)
    if plate.label.depth > 0.1 and not look.atlas.crowded:
        language = studio.words.language
        subject = quoted(name) + f" ({language})" * (language != studio.game.language)
        side = "choose another `label` side or none, " if place.row and place.row.label else ""
        hint = f"{side}shorten the name, or leave more room round the place"
        message = f"the label {subject} overlaps a route, another label or the board's edge"
        studio.findings.warning("overlap", message, at, hint)


@dataclass(frozen=True, kw_only=True)
class ScoreTrack(Element):
    fill: str = "accent"

    def draw(self, frame: Frame) -> Iterable[Node]:
        look = look_of(frame.studio)
        board = look.atlas.board
        if not board.score_track:
            return ()
        stops = scoring.stops(look.atlas.size.box, board.score_track)
        if scoring.pitch(stops) < scoring.SMALLEST_STOP:
            message = f"{board.score_track} numbers crowd the score track of this board"
            hint = f"each needs {scoring.SMALLEST_STOP:g} mm: lower it, and players go round again"
            frame.studio.findings.warning("overlap", message, board.at("score_track"), hint)
        return scoring.draw_track(look, stops, frame.studio.color(self.fill))


@dataclass(frozen=True, kw_only=True)
class Legend(Element):
    def draw(self, frame: Frame) -> Iterable[Node]:
        look, studio = look_of(frame.studio), frame.studio
        if not (box := look.atlas.legend):
            return
        frame.face.labels.append(box)
        yield Shape(paths.rectangle(box, 2.5), look.paper, Stroke(look.ink, 0.5))
        yield Shape(paths.rectangle(box.grown(-1), 1.7), None, Stroke(look.accent, 0.25))
        scores = Box(box.x, box.bottom - SCORES_HEIGHT, box.width, SCORES_HEIGHT)
        yield from scoring.draw_scores(look, scores)
        if scores.y > box.y + 1:
            title = studio.words.text(studio.game.title, "title", studio.game.at("title"))
            style = Style("display", 24, look.accent, bold=True, align="center", line_height=1)
            heading = Box(box.x + 3, box.y + 2.5, box.width - 6, scores.y - box.y - 1.5)
            fitted = studio.typesetter.fit(title, style, heading, 7, "middle")
            yield from () if fitted.overflow else fitted.nodes


@dataclass(frozen=True, kw_only=True)
class Scores(Element):
    def draw(self, frame: Frame) -> Iterable[Node]:
        look = look_of(frame.studio)
        size = look.atlas.scores_size
        yield Drawing(Group(tuple(scoring.draw_scores(look, size.box))), size).placed(frame.box)


@dataclass(frozen=True, kw_only=True)
class Minimap(Element):
    from_: str = ""
    to: str = ""
    color: str = "accent"

    def draw(self, frame: Frame) -> Iterable[Node]:
        look = look_of(frame.studio)
        atlas = look.atlas
        ids = [
            name if name in atlas.places else self._find(look, key, name)
            for key, name in (("from", self.from_), ("to", self.to))
            if name and atlas.places
        ]
        pins = [atlas.survey.places[id_] for id_ in ids]
        return maps.draw_miniature(look, frame.box, pins, frame.studio.color(self.color))

    def _find(self, look: Look, key: str, name: str) -> str:
        directory = Directory(look.atlas.network.places, "place", "unknown-place")
        return directory.find(name, getattr(name, "at", self.at(key))).id


@dataclass(frozen=True, kw_only=True)
class Space(Element):
    color: str = "grey"
    kind: spaces.Kind = "plain"

    def draw(self, frame: Frame) -> Iterable[Node]:
        look = look_of(frame.studio)
        suit = ANY if plain(self.color) in ("grey", "gray") else plain(self.color)
        if suit not in look.paints:
            hint = did_you_mean(suit, [*look.suits, "grey"])
            raise Problem("bad-value", f"no wagon card is {quoted(suit)}", hint, self.at("color"))
        onto = Matrix.between(spaces.SPACE, frame.box.fitted(spaces.SPACE.size))
        yield Group(tuple(spaces.draw_space(look, Slab(0, 0), suit, self.kind)), onto)


ELEMENTS: dict[str, type[Element]] = {
    "scenery": Scenery,
    "routes": Routes,
    "places": Places,
    "score_track": ScoreTrack,
    "legend": Legend,
    "scores": Scores,
    "minimap": Minimap,
    "space": Space,
}
