# The whole kit of a loop game saved in format 1.
# case: {game: release/format1/track, dpi: 16}
