- type: group
  if: not stripes
  children:
    - {type: rect, fill: "{{ color }}", bleed: true, decor: true}
    - {type: rect, box: [10%, 27%, 80%, 46%], radius: 2.5, stroke: "{{ color }}", stroke_width: 2}
- type: group
  if: stripes
  decor: true
  children:
    - {type: rect, repeat: stripes, box: [0, "{{ index * stripe }}%", 100%, "{{ stripe }}%"], fill: "{{ item }}", bleed: true}

- {type: rect, box: [11.5%, 28%, 77%, 44%], radius: 2, fill: white, stroke: ink}
- {type: icon, box: [20%, 29.5%, 60%, 30%], name: "{{ 'locomotive' if stripes else 'train' }}", color: ink}
- &name
  type: text
  if: not stripes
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
  if: symbol or stripes
  rotate: "{{ item }}"
  children:
    - {type: ellipse, box: [3, 3, 11.5, 11.5], fill: white, stroke: ink}
    - {type: icon, box: [5, 5, 7.5, 7.5], name: "{{ symbol or 'locomotive' }}", color: ink}
