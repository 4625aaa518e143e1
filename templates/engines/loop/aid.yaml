- {type: rect, box: [0, 0, 100%, 15], fill: "#c5e09b", bleed: true, decor: true}
- {type: text, box: [5, 4, 53.5, 9], text: Your turn, font: display, bold: true, size: 16, min_size: 9, align: center, valign: middle}
- type: text
  box: [5, 17, 53.5, 67]
  message: true
  size: 9.5
  min_size: 7
  line_height: 1.3
  valign: middle
  text: |-
    **Roll two dice**, one for each pawn. One pawn left: one die.
    **Sleeper taken?** Stop one short.
    **Out of track?** Draw a tile and lay it.
    **Cannot lay it?** Give it to a rival and go back, or put it under the deck and go to the end of your track.
    **The buffer** takes an exact count. Both pawns there: you win!
