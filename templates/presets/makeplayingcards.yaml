# MakePlayingCards: an RGB picture of each face at 300 dpi, with 36 px of bleed.
# The sizes come from third parties' templates; compare them with the service's own before ordering.
format: png
dpi: 300
quantities: true
sizes:
  poker: 822 x 1122px
  euro-poker: 816 x 1110px
  bridge: 747 x 1122px
  tarot: 897 x 1497px
