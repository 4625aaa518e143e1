- type: group
  if: color
  children:
    - {type: rect, fill: "{{ color }}", bleed: true, decor: true}
    - {type: rect, box: [10%, 27%, 80%, 46%], radius: 2.5, stroke: "{{ color }}", stroke_width: 2}
- type: column
  if: stripes
  decor: true
  children:
    - {type: rect, repeat: stripes, fill: "{{ item }}", bleed: true}

- {type: rect, box: [11.5%, 28%, 77%, 44%], radius: 2, fill: white, stroke: ink}
- {type: icon, if: stripes, box: [20%, 29.5%, 60%, 30%], name: locomotive, color: ink}
- type: group
  if: color
  box: [16%, 31%, 68%, 27%]
  children:
    - {type: line, points: [[0, 96%], [100%, 96%]], stroke: ink, stroke_width: 0.5}
    - {type: line, points: [[0, 66%], [100%, 66%]], stroke: ink, stroke_width: 0.9}
    - {type: rect, box: [6%, 14%, 88%, 60%], radius: 1.2, fill: "{{ color }}", stroke: ink, stroke_width: 0.45}
    - {type: rect, box: [3%, 7%, 94%, 10%], radius: 0.9, fill: ink}
    - {type: rect, repeat: [13%, 33%, 53%, 73%], box: ["{{ item }}", 26%, 14%, 23%], radius: 0.6, fill: white, stroke: ink}
    - {type: ellipse, repeat: [13%, 28%, 59%, 74%], box: ["{{ item }}", 70%, 13%, 21.5%], fill: white, stroke: ink, stroke_width: 0.9}
- &name
  type: text
  if: color
  box: [14%, 59%, 72%, 11%]
  text: "{{ name }}"
  font: display
  size: 14
  min_size: 7
  bold: true
  align: center
  valign: middle
  line_height: 1
- {<<: *name, if: stripes, text: Locomotive}

# The symbol shows in a fanned hand, whichever way up the card is.
- type: group
  repeat: [0, 180]
  if: symbol
  rotate: "{{ item }}"
  children:
    - {type: ellipse, box: [3, 3, 11.5, 11.5], fill: white, stroke: ink}
    - {type: icon, box: [5, 5, 7.5, 7.5], name: "{{ symbol }}", color: ink}
