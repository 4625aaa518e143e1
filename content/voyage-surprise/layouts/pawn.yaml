- {type: rect, fill: "{{ color }}", bleed: true}
- {type: rect, box: [1.2, 1.3, 11.6, 16.4], radius: 2.6, fill: cream}
- {type: image, box: [1.6, 1.6, 10.8, 10.8], src: "art/pawn-{{ id }}.svg"}
- type: row
  box: [2, 12, 10, 5.2]
  align: center
  gap: 0.5
  children:
    - {type: icon, box: [0, 0.8, 3.6, 3.6], name: "{{ icon }}"}
    - {type: text, if: letter, style: sign, box: [0, 0, 4.2, 5.2], text: "{{ letter }}", bold: true, size: 14, min_size: 10}
