# A tile of `shape: hex`, flat or pointed on top. It reads `title` (or `name`), `picture` or `icon`,
# `value` and `color`.
- {type: rect, fill: paper, bleed: true}
- {type: rect, fill: "{{ color or 'accent' }}", opacity: 0.3, bleed: true, decor: true}
- {type: image, if: picture, src: "{{ picture }}", fit: cover, bleed: true, missing: placeholder}
- {type: icon, if: icon and not picture, box: [0, 15%, 100%, 34%], name: "{{ icon }}", color: "{{ color or 'accent' }}"}
- type: group
  if: title is filled or name is filled
  box: [17%, 53%, 66%, 16%]
  children:
    - {type: rect, fill: paper, radius: 50}
    - {type: text, box: [5%, 0, 90%, 100%], text: "{{ title if title is filled else name }}", font: display, bold: true, size: 12, min_size: 6, line_height: 1, align: center, valign: middle}
- {type: use, if: value is filled, box: [40%, 73%, 20%, 17%], layout: badge}
