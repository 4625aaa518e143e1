# Designs are numbered from 1, and copies share a number.
components:
  relics:
    size: 26 x 30
    rows: [{icon: crown}, {icon: key, count: 2}, {icon: gem}]
    front:
      - {type: icon, box: [6, 4, 14, 14], name: "{{ icon }}"}
      - {type: text, box: [2, 22, 22, 6], text: "{{ piece.number }}/{{ piece.total }}", align: center}
