# An upright card of any size. It reads `title` (or `name`), `type`, `cost`, `picture` or `icon`,
# `text`, `flavor` and `color`: from the row, or from the `with` of a `use`. Each may be absent.
- {type: rect, fill: "{{ color or 'accent' }}", bleed: true, decor: true}
- {type: rect, box: [4.7%, 3.4%, 90.6%, 93.2%], fill: paper, stroke: "{{ color or 'accent' }}", radius: 2}
- {type: rect, box: [6.3%, 4.5%, 87.4%, 16%], fill: "{{ color or 'accent' }}", opacity: 0.16, radius: 1.2, decor: true}
- type: row
  box: [9%, 5.5%, 82%, 14%]
  gap: 1
  children:
    - type: column
      children:
        - {type: text, text: "{{ title if title is filled else name }}", font: display, bold: true, size: 15, min_size: 6, line_height: 1.05, valign: middle}
        - {type: text, if: type, box: [0, 0, 100%, 36%], text: "{{ type }}", italic: true, size: 8, min_size: 6, line_height: 1}
    - {type: use, if: cost is filled, box: [0, 13%, 17.5%, 74%], layout: badge, with: {value: "{{ cost }}"}}
- type: column
  box: [9%, 22.5%, 82%, 71%]
  gap: 1.5
  children:
    - {type: image, if: picture, box: [0, 0, 100%, 54%], src: "{{ picture }}", fit: cover, missing: placeholder}
    - type: group
      if: icon and not picture
      box: [0, 0, 100%, 50%]
      children:
        - {type: icon, name: circle, color: "{{ color or 'accent' }}", opacity: 0.16, decor: true, box: [0, -5%, 100%, 116%]}
        - {type: icon, name: "{{ icon }}", color: "{{ color or 'accent' }}", box: [0, 22%, 100%, 62%]}
    - {type: text, text: "{{ text }}", markup: true, size: 10, min_size: 6, align: center, valign: middle}
    - {type: text, if: flavor, box: [0, 0, 100%, 14%], text: "{{ flavor }}", italic: true, color: "#565c66", size: 8, min_size: 6, align: center, valign: middle}
