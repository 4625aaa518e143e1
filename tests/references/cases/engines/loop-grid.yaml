# The loop engine's grid, on its board.
# case: {game: release/format1/track, options: {only: boards, layout: pages, marks: none}, pages: [1], dpi: 40}
