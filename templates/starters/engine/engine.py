"""The rules of play. Try them: kitpress simulate . --engine engine.py"""

from kitpress.engine import Rules

HILLS = ("left", "middle", "right")


class ThreeHills(Rules):
    def setup(self):
        self.pile = self.deck("animals")
        self.hands = [[self.pile.pop() for _ in range(self.params["hand"])] for _ in range(2)]
        # For each hill, the animals of each player.
        self.hills = {hill: [[], []] for hill in HILLS}
        self.turns_left = 2 * self.params["turns"]
        self.scores = [0, 0]

    def moves(self):
        free = [hill for hill in HILLS if len(self.hills[hill][self.turn]) < self.params["room"]]
        return [(card, hill) for card in self.hands[self.turn] for hill in free]

    def play(self, move):
        card, hill = move
        mine, theirs = self.hills[hill][self.turn], self.hills[hill][1 - self.turn]
        self.hands[self.turn].remove(card)
        mine.append(card)
        if card.type == "Hunter" and theirs:
            theirs.remove(min(theirs, key=lambda other: other.power))
        self.hands[self.turn].append(self.pile.pop())
        self.turn = 1 - self.turn
        self.turns_left -= 1
        if not self.turns_left:
            for first, second in self.hills.values():
                if strength(first) != strength(second):
                    self.scores[strength(second) > strength(first)] += 1

    def winners(self):
        if self.turns_left:
            return None
        totals = [
            sum(strength(sides[player]) for sides in self.hills.values()) for player in (0, 1)
        ]
        results = list(zip(self.scores, totals, strict=True))
        return [player for player in (0, 1) if results[player] == max(results)]

    def hidden(self, player):
        return [self.pile, self.hands[1 - player]]


def strength(animals):
    total = 0
    for card in animals:
        total += card.power
        if card.type == "Herd":
            total += 2 * (len(animals) - 1)
        if card.type == "Loner" and len(animals) == 1:
            total += 4
    return total
