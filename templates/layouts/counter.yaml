# A round or square token of about 15 mm or more. It reads `icon`, `value`, `label` and `color`.
- {type: rect, fill: "{{ color or 'accent' }}", bleed: true, decor: true}
- {type: ellipse, box: [9%, 9%, 82%, 82%], fill: paper, stroke: "{{ color or 'accent' }}"}
- type: column
  box: [20%, 19%, 60%, 62%]
  children:
    - {type: icon, if: icon, name: "{{ icon }}", color: "{{ color or 'accent' }}"}
    - {type: text, if: value is filled, text: "{{ value }}", bold: true, size: 24, min_size: 6, line_height: 1, align: center, valign: middle}
    - {type: text, if: label, box: [0, 0, 100%, 30%], text: "{{ label }}", size: 8, min_size: 6, line_height: 1, align: center, valign: middle}
