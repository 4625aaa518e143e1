"""The element types that the routes engine adds to layouts. Board elements are at true size."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

from kitpress.content import Between, Scalar, keyed, quoted
from kitpress.engines.routes.drawing import maps, places, scoring, spaces
from kitpress.engines.routes.drawing.theme import Theme
from kitpress.engines.routes.names import NameIndex, plain
from kitpress.engines.routes.network import ANY, GREYS
from kitpress.engines.routes.placement.board_geometry import SCORES_HEIGHT, BoardGeometry
from kitpress.engines.routes.placement.oriented_rect import OrientedRect
from kitpress.findings import Problem, did_you_mean
from kitpress.layout import Element, Frame
from kitpress.scene import Box, Drawing, Group, Matrix, Node, Shape, Stroke, paths
from kitpress.text import Style


@keyed
class RoutesElement(Element):
    """An element that draws from the game's map, which the engine supplies."""

    _geometry: BoardGeometry

    def theme(self, frame: Frame) -> Theme:
        return Theme(frame.context, self._geometry)


@keyed
class Scenery(RoutesElement):
    def draw(self, frame: Frame) -> Iterable[Node]:
        yield maps.scenery(self.theme(frame))


@keyed
class Routes(RoutesElement):
    def draw(self, frame: Frame) -> Iterable[Node]:
        theme = self.theme(frame)
        theme.check_symbols()
        return spaces.draw_paths(theme, theme.geometry.network.paths)


@keyed
class Places(RoutesElement):
    font: str = "display"
    size: Annotated[float, Between(9, 72)] = 13
    bold: bool = True
    color: str = "ink"
    fill: str = "paper"

    def draw(self, frame: Frame) -> Iterable[Node]:
        theme, context = self.theme(frame), frame.context
        geometry = theme.geometry
        style = Style(self.font, self.size, context.color(self.color), self.bold)
        sides = {
            id_: place.row.label if place.row else None for id_, place in geometry.places.items()
        }
        taken = [geometry.legend] if geometry.legend else []
        obstacles = geometry.layout.obstacles._replace(seams=geometry.seams)
        place_names = places.set_names(theme, obstacles, sides, style, taken)
        for place_name in place_names:
            frame.face.labels.append(place_name.label.box)
            _report(theme, place_name)
        yield from places.draw_leaders(theme, place_names)
        yield from places.draw_places(theme, geometry.layout.places.values())
        yield from places.draw_names(theme, place_names, context.paint(self.fill))


def _report(theme: Theme, place_name: places.PlaceName) -> None:
    place, context = theme.geometry.places[place_name.place], theme.context
    name = context.translator.phrase(place.name)
    at = (
        name.at._replace(accept=place.name.at.accept) if isinstance(name, Scalar) else place.name.at
    )
    context.report_missing_glyphs(place_name.block.missing, at)
    if place_name.block.needs_icu:
        context.report_missing_icu()
    if place_name.label.depth > 0.1 and not theme.geometry.crowded:
        language = context.translator.language
        subject = quoted(name) + f" ({language})" * (language != context.game.language)
        side = "choose another `label` side or none, " if place.row and place.row.label else ""
        hint = f"{side}shorten the name, or leave more room round the place"
        message = f"the label {subject} overlaps a route, another label or the board's edge"
        context.findings.warning("overlap", message, at, hint)


@keyed
class ScoreTrack(RoutesElement):
    fill: str = "accent"

    def draw(self, frame: Frame) -> Iterable[Node]:
        theme = self.theme(frame)
        board = theme.geometry.board
        if not board.score_track:
            return ()
        stops = scoring.stops(theme.geometry.size.box, board.score_track)
        if scoring.pitch(stops) < scoring.MIN_STOP_PITCH:
            message = f"{board.score_track} numbers crowd the score track of this board"
            hint = f"each needs {scoring.MIN_STOP_PITCH:g} mm: lower it, and players go round again"
            frame.context.findings.warning("overlap", message, board.at("score_track"), hint)
        return scoring.draw_track(theme, stops, frame.context.color(self.fill))


@keyed
class Legend(RoutesElement):
    def draw(self, frame: Frame) -> Iterable[Node]:
        theme, context = self.theme(frame), frame.context
        if not (box := theme.geometry.legend):
            return
        frame.face.labels.append(box)
        yield Shape(paths.rectangle(box, 2.5), theme.paper, Stroke(theme.ink, 0.5))
        yield Shape(paths.rectangle(box.grown(-1), 1.7), None, Stroke(theme.accent, 0.25))
        scores = Box(box.x, box.bottom - SCORES_HEIGHT, box.width, SCORES_HEIGHT)
        yield from scoring.draw_scores(theme, scores)
        if scores.y > box.y + 1:
            title = context.translator.text(context.game.title, "title", context.game.at("title"))
            style = Style("display", 24, theme.accent, bold=True, align="center", line_height=1)
            heading = Box(box.x + 3, box.y + 2.5, box.width - 6, scores.y - box.y - 1.5)
            fitted = context.typesetter.fit(title, style, heading, 7, "middle")
            yield from () if fitted.overflow else fitted.nodes


@keyed
class Scores(RoutesElement):
    def draw(self, frame: Frame) -> Iterable[Node]:
        theme = self.theme(frame)
        size = theme.geometry.scores_size
        yield Drawing(Group(tuple(scoring.draw_scores(theme, size.box))), size).placed(frame.box)


@keyed
class Minimap(RoutesElement):
    from_: str = ""
    to: str = ""
    color: str = "accent"

    def draw(self, frame: Frame) -> Iterable[Node]:
        theme = self.theme(frame)
        geometry = theme.geometry
        ids = [
            name if name in geometry.places else self._find(theme, key, name)
            for key, name in (("from", self.from_), ("to", self.to))
            if name and geometry.places
        ]
        pins = [geometry.layout.places[id_] for id_ in ids]
        return maps.draw_minimap(theme, frame.box, pins, frame.context.color(self.color))

    def _find(self, theme: Theme, key: str, name: str) -> str:
        index = NameIndex(theme.geometry.network.places, "place", "unknown-place")
        return index.find(name, getattr(name, "at", self.at(key))).id


@keyed
class Space(RoutesElement):
    color: str = "grey"
    kind: spaces.Kind = "plain"

    def draw(self, frame: Frame) -> Iterable[Node]:
        theme = self.theme(frame)
        card_color = ANY if plain(self.color) in GREYS else plain(self.color)
        if card_color not in theme.paints:
            hint = did_you_mean(card_color, [*theme.card_colors, "grey"])
            raise Problem(
                "bad-value", f"no wagon card is {quoted(card_color)}", hint, self.at("color")
            )
        onto = Matrix.between(spaces.SPACE, frame.box.fitted(spaces.SPACE.size))
        yield Group(
            tuple(spaces.draw_space(theme, OrientedRect(0, 0), card_color, self.kind)), onto
        )


ELEMENTS: dict[str, type[RoutesElement]] = {
    "scenery": Scenery,
    "routes": Routes,
    "places": Places,
    "score_track": ScoreTrack,
    "legend": Legend,
    "scores": Scores,
    "minimap": Minimap,
    "space": Space,
}
