# The board's elements: scenery, score_track, legend, routes and places.
# case: {game: release/format1/map, options: {only: board}, pdf: board-full.pdf, dpi: 45}
