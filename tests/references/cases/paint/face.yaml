# Finished faces with 3 mm of bleed: from the file, then made from the edges. The line is the cut.
# case: {dpi: 100, options: {bleed: 3}}
components:
  with:
    size: 24 x 34
    front: [{type: image, src: art/face.svg, fit: face, src_bleed: 3}, {type: rect, dash: [1, 1]}]
  without:
    size: 30 x 40
    front: [{type: image, src: art/face.svg, fit: face}, {type: rect, dash: [1, 1]}]
