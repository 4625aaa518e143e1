# The whole kit of a deck saved in format 1.
# case: {game: release/format1/deck, options: {with_: box}}
