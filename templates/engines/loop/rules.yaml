# The standard rulebook. The engine leaves out the sections that a game has no use for.
aim:
  title: The aim
  body:
    - >-
      Lay your own railway, tile by tile, from the start round to the buffer, and be the first to
      bring both your pawns home.
    - {components: true}
setup:
  title: Setting up
  body:
    - numbered: true
      list:
        - Each player takes a board, and stands the two pawns of its colour on the **start**, the sleeper with the arrows.
        - Shuffle the {pieces.tiles} rail tiles into a face-down **deck**.
        - The youngest player begins. Play goes clockwise.
    - {figure: setup, caption: Ready to play}
turn:
  title: Your turn
  body:
    - >-
      Roll two dice. Each die moves a different pawn, one sleeper for each pip. Choose which die
      goes with which pawn, and which moves first, before you draw any tile. You must play both.
    - >-
      Your pawns may jump over each other, but only the start and the buffer hold both. A pawn that
      would land on the other stops one sleeper short.
track:
  title: Laying track
  body:
    - >-
      When a move runs past the end of your track, draw the top tile and lay it there. Draw again
      until the move fits.
    - >-
      A curve may turn left or right, but the free cells must always leave a way to the buffer.
      If you can lay the tile, you must.
    - {figure: tiles, caption: Each sleeper is one space}
    - >-
      If no way of laying it leaves a way to the buffer, the tile is **unusable**. Put it under the
      deck and draw no more for this pawn, which goes as far as the track allows. Do the same if
      the deck is empty.
gifts:
  title: Giving a tile away
  body:
    - >-
      Instead, you may give an unusable tile to a rival who can lay it. They must lay it at once,
      turned as they like.
    - >-
      Your pawn then goes **back** by its die, from where it stood. It goes no further than the
      start, and stops one sleeper short if it would land on your other pawn.
    - >-
      If it stood on your last tile and that tile is now empty, put the tile under the deck. If you
      still have a die to play, play it.
end:
  title: The end
  body:
    - >-
      Once your circuit is closed, head for the **buffer**, the chequered sleeper. It takes an exact
      count: with too high a roll, the pawn stays where it is. With one pawn home, roll one die.
    - The first to bring both pawns to the buffer wins.
    - >-
      The game is a draw if, at the end of a round, no circuit is closed and the tiles in the deck
      can close none.
jokers:
  title: Playing with jokers
  body:
    - >-
      For this variant, shuffle one joker for each player into the deck, {jokers} at most. If you
      draw one, keep it and draw another tile.
    - >-
      On a later turn you may announce one joker before rolling. Instead of your usual roll, roll
      one die three times, and play each roll on either of your pawns before the next. Then put the
      joker under the deck.
teams:
  title: Playing in teams
  body:
    - >-
      With four players or more, form teams of two, and sit so that the teams play in turn. A team
      shares a board. Each player has one pawn and rolls one die; a joker moves that pawn alone.
    - Once your pawn is home, you pass. A team wins when both its pawns are on the buffer.
five:
  title: Five players
  body:
    - >-
      The third player to go plays alone, with both pawns and two dice. Choosing between the dice
      is an advantage. For an even game, that player rolls first for pawn A, then for pawn B.
