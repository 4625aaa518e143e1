# Each row chooses what is drawn, and how often.
title: Example
styles: {name: {size: 12, bold: true, align: center}}
components:
  cards:
    size: 30 x 30
    rows: [{name: Spark, level: 1}, {name: Storm, level: 3}]
    front:
      - {type: rect, fill: gold, if: level > 2}
      - {type: text, box: [2, 5, 26, 8], text: "{{ name }}", style: name}
      - {type: icon, box: ["{{ 4 + index * 8 }}", 17, 6, 6], name: bolt, repeat: level}
