"""A whole engine, from outside kitpress: roll a die, and be first along a track."""

from dataclasses import dataclass, field

from kitpress.content import Component, Model, bind, read_yaml
from kitpress.engines.interface import Analysis, Engine, Outcome
from kitpress.findings import Findings
from kitpress.layout import Element
from kitpress.scene import Shape, paths

TRACK = "{title: Track, size: 180 x 30, shape: rectangle, front: [{type: spaces, fill: red}]}"
RULES = "- {title: Racing, body: ['Be first to reach space {spaces}.', {figure: track}]}"


@dataclass(frozen=True, kw_only=True)
class Params(Model):
    spaces: int = 12


@dataclass(frozen=True, kw_only=True)
class Sections(Model):
    params: Params = field(default_factory=Params)


@dataclass(frozen=True, kw_only=True)
class Spaces(Element):
    fill: str

    def draw(self, frame):
        count, box = frame.context.game.params["spaces"], frame.box
        for space in range(count):
            center = box.x + (space + 0.5) * box.width / count, box.center[1]
            yield Shape(paths.circle(center, 4), frame.context.color(self.fill))


@dataclass(frozen=True)
class Race:
    spaces: int
    bots = default_bots = ("random",)
    variants = ()

    def play(self, setup, chance, log):
        reached, turns = [0] * setup.players, [0] * setup.players
        while True:
            for seat in range(setup.players):
                turns[seat] += 1
                reached[seat] += chance.randint(1, 6)
                if reached[seat] >= self.spaces:
                    return Outcome((seat,), tuple(turns), {"pips": sum(reached)})

    def analyse(self, setup, games, counts):
        return Analysis({"pips": counts["pips"]})


class RaceEngine(Engine):
    sections = Sections

    def check(self, findings):
        params = self.game.sections.params
        if params.spaces <= 6:
            findings.warning("short-race", "the first roll can win", params.at("spaces"))

    def facts(self):
        return {"spaces": self.game.params["spaces"]}

    def components(self):
        track = read_yaml(TRACK, "race", Findings())
        return {"track": bind(Component, track, self.game.folder, Findings())}

    def elements(self):
        return {"spaces": Spaces}

    def standard_rules(self):
        return read_yaml(RULES, "race", Findings())

    def simulation(self):
        return Race(self.game.params["spaces"])
