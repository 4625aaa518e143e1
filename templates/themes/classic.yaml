title: Classic
description: Ivory card, fine rules, laurels and engraved patterns.
fonts: {display: playfair-display, body: lora}
palette:
  {ink: "#211d1a", paper: "#fbf6e9", accent: "#1f3d63", brass: "#a8853f",
   red: "#a3242b", orange: "#a85418", yellow: "#8c6d14", green: "#245c3d", teal: "#1b6168", blue: "#1f4a80",
   indigo: "#383871", purple: "#5f3169", pink: "#a03c62", brown: "#67452b", olive: "#5d642a", grey: "#50565c"}
palette_low: {paper: white}
styles:
  card-edge: {fill: paper}
  back-edge: {fill: paper}
  card-title: {size: "{{ 16 * u }}", color: "{{ deep }}"}
  card-subtitle: {color: ink}
  card-cost: {font: body, size: "{{ 17 * u }}", color: "{{ on_plate }}"}
  card-icon: {box: [24%, 22%, 52%, 52%]}
  card-value: {font: body}
  card-picture: {radius: 0}
  card-footer: {italic: true, color: ink}
  back-icon: {box: [41%, 23%, 18%, 18%]}
  back-title: {box: [20%, 42%, 60%, 28%], size: "{{ 19 * u }}"}
layouts:
  card-frame:
    - {type: rect, box: [2.7, 2.7, "{{ w - 5.4 }}", "{{ h - 5.4 }}"], radius: 0.8, stroke: "{{ tint }}", stroke_width: 0.65}
    - {type: rect, box: [3.6, 3.6, "{{ w - 7.2 }}", "{{ h - 7.2 }}"], stroke: brass, stroke_width: 0.18}
    - {type: polygon, repeat: 4, sides: 4, box: ["{{ 2 + (w - 6.2) * (index % 2) }}", "{{ 2 + (h - 6.2) * (index // 2) }}", 2.2, 2.2], fill: brass, stroke: paper}
  card-header:
    - {type: rect, fill: paper}
  card-badge:
    - {type: rect, box: [1.2, 1.2, "{{ w - 2.4 }}", "{{ h - 2.4 }}"], radius: 50, fill: "{{ plate }}", stroke: "{{ tint if low else 'paper' }}"}
    - {type: rect, box: [1.9, 1.9, "{{ w - 3.8 }}", "{{ h - 3.8 }}"], radius: 50, stroke: "{{ 'brass'|lighten(35) }}", stroke_width: 0.2}
  rosette:
    - {type: rect, fill: "{{ tint }}"}
    - {type: ellipse, repeat: 24, box: ["{{ w / 2 - 44 }}", "{{ h / 2 - 15 }}", 88, 30], rotate: "{{ 7.5 * index }}", stroke: "{{ tint|mix('paper', 28) }}", stroke_width: 0.14}
  # An engraving of more or fewer loops. If no icon stands in it, a rose does.
  card-scene:
    - {type: group, view: [60, 48], fit: cover, children: [{type: use, layout: engraving, dimensions: [w, h], with: {petals: "{{ scenery % 3 }}"}}]}
    - {type: group, if: alone and h > 12, box: [10%, "{{ h / 2 - [h / 2 - 3.4, 13]|min }}", 80%, "{{ [h - 6.8, 26]|min }}"], view: [40, 40], children: [{type: use, layout: rose, dimensions: [w, h]}]}
  engraving:
    - {type: rect, fill: "{{ tint }}"}
    - {type: ellipse, repeat: "[24, 18, 20][petals]", box: [-14, "{{ 24 - [15, 6, 10][petals] }}", 88, "{{ [30, 12, 20][petals] }}"], rotate: "{{ [7.5, 10, 9][petals] * index }}", stroke: "{{ tint|mix('paper', 30) }}", stroke_width: 0.14}
  rose:
    - type: use
      let: {count: "{{ [8, 12, 6, 10, 16, 9][scenery] }}", gilt: "{{ 'brass'|lighten(50) }}"}
      layout:
        - {type: path, repeat: count, rotate: "{{ 360 / count * (index + 0.5) }}", fill: "{{ 'brass'|lighten(22) }}", stroke: "{{ tint }}", stroke_width: 0.3, d: "M20 20Q{{ 20 - 80 / count }} 8 20 2.5Q{{ 20 + 80 / count }} 8 20 20z"}
        - {type: path, repeat: count, rotate: "{{ 360 / count * index }}", fill: "{{ 'paper'|mix(tint, 8) }}", stroke: "{{ tint }}", stroke_width: 0.4, d: "M20 20Q{{ 20 - 62 / count }} 9 20 0Q{{ 20 + 62 / count }} 9 20 20zM20 15V6"}
        - {type: ellipse, box: [16.5, 16.5, 7, 7], fill: "{{ tint }}", stroke: "{{ gilt }}", stroke_width: 0.5}
        - {type: ellipse, box: [18.5, 18.5, 3, 3], fill: "{{ gilt }}"}
  card-window:
    - {type: rect, stroke: "{{ tint }}", stroke_width: 0.3}
    - {type: rect, if: "h > 5 and picture_fit|default != 'contain'", box: [0.9, 0.9, "{{ w - 1.8 }}", "{{ h - 1.8 }}"], stroke: paper, stroke_width: 0.2}
  card-halo:
    - type: group
      view: [40, 40]
      children:
        - {type: ellipse, box: [-1, -1, 42, 42], fill: paper, stroke: brass, stroke_width: 0.6}
        - {type: path, stroke: brass, stroke_width: 0.3, d: "M9.4 7.4A16.5 16.5 0 0 0 22 37M30.6 7.4A16.5 16.5 0 0 1 18 37"}
        - {type: path, repeat: 10, rotate: "{{ 9 + 14.5 * index }}", fill: brass, d: "M20 36.5q-1.2-2.4-4.4-2.2q1.2 2.2 4.4 2.2zM20 36.5q-2 2.2-4.8 1q2-1.7 4.8-1z"}
        - {type: path, repeat: 10, rotate: "{{ -9 - 14.5 * index }}", fill: brass, d: "M20 36.5q1.2-2.4 4.4-2.2q-1.2 2.2-4.4 2.2zM20 36.5q2 2.2 4.8 1q-2-1.7-4.8-1z"}
  card-ribbon:
    - {type: rect, fill: "{{ plate|darken(0 if low else 18) }}", stroke: "{{ tint }}"}
    - {type: polygon, repeat: 2, sides: 4, box: ["{{ 1.2 + (w - 3.8) * index }}", "{{ h / 2 - 0.7 }}", 1.4, 1.4], fill: "{{ 'brass'|lighten(35) }}"}
  card-panel: []
  card-tile:
    - {type: rect, fill: "{{ tint|mix('paper', 100 if low else 91) }}", stroke: brass, stroke_width: 0.2}
  card-divider:
    - type: group
      view: [30, 1.4]
      children:
        - {type: path, stroke: brass, stroke_width: 0.18, d: "M0 .7H11q2 0 3-.5t0 1M30 .7H19q-2 0-3-.5t0 1"}
        - {type: ellipse, box: [14.6, 0.3, 0.8, 0.8], fill: brass}
  emblem:
    - type: group
      view: [20, 20]
      children:
        - {type: path, repeat: 4, rotate: "{{ 45 + 90 * index }}", fill: brass, d: "M10 2l1.7 8H8.3z"}
        - {type: path, repeat: 4, rotate: "{{ 90 * index }}", fill: "{{ deep }}", d: "M10-1l2 9-2 2-2-2z"}
  back-pattern:
    - {type: group, box: [4.6, 4.6, "{{ w - 9.2 }}", "{{ h - 9.2 }}"], clip: true, decor: true, view: [60, 90], fit: cover, children: [{type: use, layout: lattice}]}
    - {type: use, layout: card-frame}
  lattice:
    - {type: rect, fill: "{{ tint }}"}
    - {type: path, repeat: 54, box: ["{{ index % 6 * 10 }}", "{{ index // 6 * 10 }}", 10, 10], stroke: "{{ tint|mix('paper', 55) }}", stroke_width: 0.18,
       d: "M5 0a5 5 0 1 0 .01 0zM5 0a5 5 0 0 0 5 5a5 5 0 0 0-5 5a5 5 0 0 0-5-5a5 5 0 0 0 5-5zM5 4l1 1-1 1-1-1z"}
  back-plate: [{type: use, layout: card-halo, box: [4%, 4%, 92%, 92%]}]
  counter-face:
    - {type: ellipse, box: [1.3, 1.3, 17.4, 17.4], stroke: "{{ tint if low else 'paper' }}", stroke_width: 0.7, dash: [0.18, 0.503]}
    - {type: ellipse, box: [2.2, 2.2, 15.6, 15.6], fill: paper, stroke: brass, stroke_width: 0.45}
  banner:
    - {type: rect, box: [2, 2, "{{ w - 4 }}", "{{ h - 4 }}"], radius: 2, stroke: brass, stroke_width: 0.6}
    - {type: rect, box: [3, 3, "{{ w - 6 }}", "{{ h - 6 }}"], radius: 1, stroke: brass, stroke_width: 0.2}
  rules-border:
    - {type: rect, box: [1, 1, "{{ w - 2 }}", "{{ h - 2 }}"], stroke: brass, stroke_width: 0.5}
    - {type: rect, box: [2.1, 2.1, "{{ w - 4.2 }}", "{{ h - 4.2 }}"], stroke: brass, stroke_width: 0.18}
    - type: group
      repeat: 4
      box: ["{{ (w - 5) * (index in [1, 2]) }}", "{{ (h - 5) * (index > 1) }}", 5, 5]
      rotate: "{{ 90 * index }}"
      children:
        - {type: rect, box: [0.2, 0.2, 4.6, 4.6], fill: white, stroke: brass, stroke_width: 0.3}
        - {type: use, layout: emblem, box: [0.9, 0.9, 3.2, 3.2], with: {deep: accent}}
  rules-underline:
    - {type: line, points: "0 1 100% 1", stroke: brass, stroke_width: 0.5}
    - {type: line, points: "0 1.9 100% 1.9", stroke: brass, stroke_width: 0.18}
  cover:
    - type: group
      view: [180, 90]
      fit: cover
      children:
        - type: use
          with: {tint: "{{ 'accent'|lighten(0) }}", deep: "{{ 'accent'|lighten(0) }}"}
          layout:
            - {type: group, decor: true, children: [{type: use, layout: lattice, repeat: 3, box: ["{{ 60 * index }}", 0, 60.1, 90]}]}
            - {type: rect, box: [0, 33, 180, 24], fill: paper}
            - {type: path, stroke: brass, d: "M0 34.5H180M0 55.5H180"}
            - {type: use, layout: card-divider, repeat: 2, box: ["{{ 6 + 124 * index }}", 40, 44, 10]}
            - {type: group, box: [52, 7, 76, 76], clip: ellipse, decor: true, view: [88, 88], children: [{type: use, layout: rosette, dimensions: [w, h]}]}
            - {type: ellipse, box: [52, 7, 76, 76], stroke: brass, stroke_width: 1.2}
            - {type: use, layout: card-halo, box: [66, 21, 48, 48]}
            - {type: use, layout: emblem, box: [77, 31, 26, 26]}
