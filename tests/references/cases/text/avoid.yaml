# Text that flows round a picture.
- {type: image, src: art/tree.svg, box: [41, 3, 15, 15]}
- type: text
  box: [4, 3, 52, 25]
  size: 9
  avoid: [[41, 3, 15, 15]]
  text: At the start of your turn, put one seed on this tree. When it has four seeds, take them all, and plant a new tree in any empty field that lies beside it.
