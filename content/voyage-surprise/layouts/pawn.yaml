- {type: rect, fill: "{{ color }}", bleed: true}
- {type: rect, box: [1.6, 2.4, 16.8, 27.2], radius: 3.6, fill: cream}
- {type: image, box: [2, 3.8, 16, 16], src: "art/pawn-{{ id }}.svg"}
- type: row
  box: [2.5, 20.4, 15, 8]
  align: center
  gap: 0.7
  children:
    - {type: icon, box: [0, 1.2, 5.6, 5.6], name: "{{ icon }}"}
    - {type: text, if: letter, style: sign, box: [0, 0, 6.4, 8], text: "{{ letter }}", bold: true, size: 21, min_size: 14}
