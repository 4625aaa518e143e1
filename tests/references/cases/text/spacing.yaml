# Space between letters, and between paragraphs.
- {type: text, box: [4, 3, 52, 7], text: OFFICERS, size: 13, align: center, letter_spacing: 1.5}
- type: text
  box: [4, 11, 52, 17]
  size: 9
  paragraph_gap: 2
  text: "When you play this card, each player draws two.\nThen discard it."
