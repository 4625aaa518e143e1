# That deck's cards, in its saved translation.
# case: {game: release/format1/deck, options: {lang: pl, only: cards, layout: pages, marks: none}, pages: [1, 2, 9], dpi: 70}
