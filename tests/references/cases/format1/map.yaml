# The whole kit of a routes game saved in format 1.
# case: {game: release/format1/map, dpi: 20}
