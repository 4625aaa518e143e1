# The rulebook of a game of routes that brings none. The engine drops each item whose `if` fails: it
# names features that the game must have, or with `no-`, must lack. A game's own rules take no `if`.
needs:
  - text: "{trains, plural, one {# train} other {# trains}} for each player, in a colour of their own"
    unless: trains
  - unless: wagons
    text: "{wagon_cards, plural, one {# wagon card} other {# wagon cards}}: {cards_per_color} of each colour, and {locomotives, plural, one {# locomotive} other {# locomotives}}"
  - {if: score_track, text: A score marker for each player, unless: markers}
  - {if: no-score_track, then: Paper and a pencil for the score}

sections:
  - title: The aim of the game
    body:
      - Collect wagon cards, and spend them to put your trains on the paths between places. The longer a path, the more it scores.
      - if: tickets
        then: Each of your secret tickets names two places. Join them with your trains to win its points; fail, and you lose as many.
      - The player with the most points wins.

  - title: What you need
    body:
      - {components: true}

  - title: Setting up
    body:
      - numbered: true
        list:
          - "Lay the board on the table. Each player takes {trains, plural, one {# train} other {# trains}} of one colour."
          - {if: score_track, then: Put the score markers at the start of the score track.}
          - Shuffle the wagon cards and deal {starting_hand} to each player. Turn {face_up} face up beside the deck.
          - if: roles
            then: Each player chooses or draws a role, and takes {role_tickets_dealt} of its tickets at random. All other tickets that show a role leave the game.
          - if: tickets tickets_dealt roles
            then: Shuffle the neutral tickets and deal {tickets_dealt} to each player.
          - if: tickets tickets_dealt no-roles
            then: Shuffle the tickets and deal {tickets_dealt} to each player.
          - if: neutral_tickets no-tickets_dealt
            then: Shuffle the remaining tickets into a deck, face down.
          - if: starting_tickets roles
            then: Look at your tickets in secret, and keep at least {tickets_kept_at_start} of them. The others leave the game.
          - if: starting_tickets no-roles
            then: Look at your tickets in secret, and keep at least {tickets_kept_at_start} of them. Put the others under the deck of tickets.
          - Choose who begins. Play goes clockwise.
      - {figure: setup}

  - title: Your turn
    body:
      - "Do just one of these things:"
      - list:
          - "**Take wagon cards.**"
          - "**Claim a path.**"
          - {if: neutral_tickets, then: "**Take tickets.**"}
      - If you can do none of them, pass.

  - title: Taking wagon cards
    body:
      - Take two cards, one after the other. Each may be a face-up card or the top card of the deck. Replace a face-up card at once.
      - if: locomotives
        list:
          - A **locomotive** stands for any colour.
          - A face-up locomotive counts as both your cards, so it cannot be your second. One drawn from the deck counts as one card.
          - Whenever {row_locomotives} or more locomotives lie face up, discard the whole row and turn {face_up} new cards, unless too few other cards are left.
      - When the deck runs out, shuffle the discards to make a new one. If there is no second card that you may take, take only one.

  - title: Claiming a path
    body:
      - Choose a free path anywhere on the board. Discard one card of its colour for each of its spaces, put one of your trains on each space, and score at once.
      - {if: grey_paths, then: "For a **grey** path, pay with cards of any one colour."}
      - {table: scores}
      - {if: multiple_routes, heading: Paths side by side}
      - if: multiple_routes
        then: Some places are joined by a route of several paths. You may never take two paths of the same route.
      - {if: double_routes, figure: double}
      - if: doubles_close doubles_open
        then: With fewer than {doubles_from} players, taking one path of a double route closes the other.
      - if: doubles_close no-doubles_open
        then: Taking one path of a double route closes the other.
      - if: doubles_close triple_routes
        then: All the paths of a triple route stay open, however many play.
      - {if: ferries, heading: Ferries}
      - if: ferries
        then: Pay for each space that shows a locomotive with a locomotive card, and for the other spaces as usual.
      - {if: ferries, figure: ferry}
      - {if: tunnels, heading: Tunnels}
      - if: tunnels
        then: Lay down your cards, then turn {tunnel_cards} cards from the deck. Each one that is a locomotive, or of the colour you played, costs you one more card of that colour or a locomotive. If you played only locomotives, only locomotives count, and only they can pay.
      - if: tunnels
        then: If you cannot or will not pay, take your cards back; your turn is over. Either way, discard the cards that you turned.
      - {if: tunnels, figure: tunnel}
      - {if: family_routes, heading: Family routes}
      - if: family_routes
        then: A family path is built together, space by space. As your claim, put a train on any one free space, pay one card for that space, and score 1 point. You may add more trains on later turns.
      - {if: family_routes, figure: family}
      - if: family_routes two_players
        then: With 2 players, one claim may take two spaces of the same path. Pay for each, and score 1 point for each.
      - if: family_routes
        then: At the end of the game, a full family path serves every player who has a train on it. An unfinished one serves nobody.

  - title: Taking tickets
    if: neutral_tickets
    body:
      - Take {tickets_drawn} from the deck of tickets, or all that are left. Keep at least {tickets_kept}, and put the others under the deck. A ticket that you keep is yours until the end.

  - title: The end of the game
    body:
      - As soon as a player ends a turn with {last_trains} trains or fewer, everyone has one last turn, that player too. The game also ends if all the players pass in a row.
      - if: tickets
        then: Show your tickets. Add the points of each one whose two places are joined by your paths, and subtract the points of each of the others.
      - if: longest_path_bonus
        then: "Whoever has the longest unbroken line of trains scores {longest_path_bonus, plural, one {# point} other {# points}} more. The line may pass a place twice, but not a path. Players who tie all score."
      - if: tickets most_tickets_bonus
        then: "Whoever has completed the most tickets scores {most_tickets_bonus, plural, one {# point} other {# points}} more. Players who tie all score."
      - if: tickets
        then: The highest score wins. In a tie, the player with more completed tickets wins; if that is equal too, they share the victory.
      - {if: no-tickets, then: The highest score wins. Players who tie share the victory.}
