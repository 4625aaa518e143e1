# Styled runs: a colour, a background, another font and size, and a style that does not exist.
styles:
  venom: {color: green, bold: true}
  tag: {color: white, background: firebrick}
  big: {font: display, size: 18, color: accent}
components:
  cards:
    size: 60 x 30
    front:
      - type: text
        box: [4, 3, 52, 24]
        markup: true
        text: "Give [Poison 2]{.venom} to each [Orc]{.tag} and gain [3 :star:]{.big}. [This]{.other} prints as typed."
