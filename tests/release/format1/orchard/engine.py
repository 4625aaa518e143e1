from kitpress.engine import Rules


class Orchard(Rules):
    def setup(self):
        self.pile = self.deck("cards")
        self.hands = [[self.pile.pop(), self.pile.pop()] for _ in range(self.players)]
        self.scores = [0] * self.players

    def moves(self):
        return self.hands[self.turn]

    def play(self, card):
        self.hands[self.turn].remove(card)
        self.scores[self.turn] += card.cost + self.random.randint(0, 1)
        self.turn = (self.turn + 1) % self.players

    def winners(self):
        best = max(self.scores)
        return None if any(self.hands) else [p for p, s in enumerate(self.scores) if s == best]

    def hidden(self, player):
        return [self.pile, self.hands[1 - player]]
