# Text shrinks to fit, and can be justified and hyphenated.
- {type: text, box: [4, 3, 52, 7], text: The Keeper of the Northern Gate, size: 20, min_size: 7, bold: true}
- type: text
  box: [4, 11, 43, 16]
  text: Every neighbouring player immediately discards an unprotected settlement.
  size: 8
  line_height: 1.3
  align: justify
  hyphenate: true
