- {type: rect, box: [0, 0, 100%, 14], fill: "#c5e09b", bleed: true, decor: true}
- {type: text, box: [5, 4, 53.5, 8], text: Your turn, font: display, bold: true, size: 16, min_size: 9, align: center, valign: middle}
- type: group
  mirror: true
  children:
    - {type: icon, box: [5, 18, 7, 7], name: die, color: accent}
    - type: text
      box: [15, 16, 44.5, 11]
      text: "**Roll two dice**, one for each pawn. One pawn: one die."
      message: true
      size: 8.5
      min_size: 7
      valign: middle
    - {type: icon, box: [5, 29.5, 7, 7], name: hand, color: accent}
    - type: text
      box: [15, 27.5, 44.5, 11]
      text: "**Sleeper taken?** Stop one short."
      message: true
      size: 8.5
      min_size: 7
      valign: middle
    - {type: icon, box: [5, 41, 7, 7], name: plus, color: accent}
    - type: text
      box: [15, 39, 44.5, 11]
      text: "**Out of track?** Draw a tile and lay it."
      message: true
      size: 8.5
      min_size: 7
      valign: middle
    - {type: icon, box: [5, 57.5, 7, 7], name: cross, color: accent}
    - type: text
      box: [15, 50.5, 44.5, 21]
      text: "**Cannot lay it?** Give it away and go back, or put it under the deck and go to the end of the track."
      message: true
      size: 8.5
      min_size: 7
      valign: middle
    - {type: icon, box: [5, 74.75, 7, 7], name: flag, color: accent}
    - type: text
      box: [15, 72, 44.5, 12.5]
      text: "**The buffer** takes an exact count. Both pawns there: you win!"
      message: true
      size: 8.5
      min_size: 7
      valign: middle
