- {type: rect, fill: "#eef4dc", bleed: true, decor: true}
- {type: image, box: [0, 0, 100%, 36], src: engines/loop/art/hills.svg, fit: stretch, decor: true}
- {type: line, points: [[0, 33.5], [100%, 33.5]], stroke: "#4a4a5c", stroke_width: 0.9}
- type: group
  box: [52%, 6, 44%, 27]
  children:
    - {type: image, src: engines/loop/art/train-paint.svg, tint: "{{ color }}"}
    - {type: image, src: engines/loop/art/train.svg}
- type: grid
  side: "{{ side }}"
  station: engines/loop/station.yaml
  scenery: engines/loop/trees.yaml
- {type: use, layout: engines/loop/sign.yaml}
- {type: rect, stroke: "{{ color }}", stroke_width: 5, decor: true}
