# The Game Crafter: an RGB picture of each face at 300 dpi.
# The sizes come from third parties' templates; compare them with the service's own before ordering.
format: png
dpi: 300
quantities: true
sizes:
  poker: 825 x 1125px
  bridge: 750 x 1125px
  tarot: 900 x 1500px
  jumbo: 1125 x 1725px
  euro-poker: 825 x 1125px
  us-game: 750 x 1125px
  square: 900 x 900px  # its Euro Square Deck
  3.5 x 3.5in: 1125 x 1125px  # its Square Deck
  1.75 x 2.5in: 600 x 825px  # its Mini Deck
