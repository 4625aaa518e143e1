format: 1
title: Playing Cards
tagline: The 52 cards that play a thousand games.
language: en

palette: {ink: "#1d2740", accent: "#c22c36", gold: "#e5ae3c", cream: "#fdf5e1", cloth: "#24406e"}
palette_low: {cream: white, cloth: white}
icons: {spades: art/spades.svg, hearts: art/hearts.svg, clubs: art/clubs.svg, diamonds: art/diamonds.svg}
params: {columns: {L: 14.25, M: 25.75, R: 37.25}}
styles:
  suit: {name: "{{ suit }}", color: "{{ suit.color }}"}

tables:
  suits:
    - {id: spades, color: ink, robe: "#2f5491"}
    - {id: hearts, color: accent, robe: "#c22c36"}
    - {id: clubs, color: ink, robe: "#2f7559"}
    - {id: diamonds, color: accent, robe: "#d9662b"}
  ranks:  # A pip stands in column L, M or R, from 0 at the top to 12 at the bottom.
    - {id: A}
    - {id: 2, pips: M0 M12}
    - {id: 3, pips: M0 M6 M12}
    - {id: 4, pips: L0 R0 L12 R12}
    - {id: 5, pips: L0 R0 M6 L12 R12}
    - {id: 6, pips: L0 R0 L6 R6 L12 R12}
    - {id: 7, pips: L0 R0 M3 L6 R6 L12 R12}
    - {id: 8, pips: L0 R0 M3 L6 R6 M9 L12 R12}
    - {id: 9, pips: L0 R0 L4 R4 M6 L8 R8 L12 R12}
    - {id: 10, pips: L0 R0 M2 L4 R4 L8 R8 M10 L12 R12}
    - {id: J, figure: art/jack.svg}
    - {id: Q, figure: art/queen.svg}
    - {id: K, figure: art/king.svg}

components:
  cards:
    size: poker
    rows: {combine: {suit: suits, rank: ranks}}
    front:
      - type: icon
        style: suit
        repeat: rank.pips.split()
        box: ["{{ params.columns[item[0]] }}", "{{ 12.05 + 4.4 * item[1:]|int }}", 12, 12]
        rotate: "{{ 180 if item[1:]|int > 6 else 0 }}"
      - type: group
        if: rank == 'A'
        box: [11.75, 24.45, 40, 40]
        children:
          - {type: ellipse, box: [2, 2, 36, 36], fill: cream, stroke: gold, stroke_width: 0.5}
          - {type: icon, name: diamonds, color: gold, repeat: 24, rotate: "{{ 15 * index }}",
             box: ["{{ 18.8 + 20.3 * sin(15 * index) }}", "{{ 18.8 - 20.3 * cos(15 * index) }}", 2.4, 2.4]}
          - {type: icon, style: suit, box: [8.5, 8.5, 23, 23]}
      - {type: rect, if: rank.figure, box: [11.75, 10.05, 40, 68.8], radius: 1.5, fill: cream, stroke: ink}
      - type: group  # The top half, and the same again upside down.
        repeat: [0, 180]
        rotate: "{{ item }}"
        children:
          - {type: text, box: [3, 3.5, 8, 8], text: "{{ rank }}", font: display, size: 20, bold: true,
             color: "{{ suit.color }}", align: center, valign: middle}
          - {type: icon, style: suit, box: [4.5, 11.5, 5, 5]}
          - type: group
            if: rank.figure
            box: [11.75, 10.05, 40, 34.4]
            children:
              - {type: image, src: art/robe.svg, tint: "{{ suit.robe }}"}
              - {type: image, src: "{{ rank.figure }}"}
              - {type: icon, style: suit, box: [2, 2.2, 8, 8]}
      - {type: rect, if: rank.figure, box: [11.75, 43.45, 40, 2], fill: gold, stroke: ink}
    back:  # It looks the same both ways up.
      - {type: rect, box: [4, 4, 55.5, 80.9], radius: 2, fill: cloth}
      - {type: rect, box: [6, 6, 51.5, 76.9], radius: 1, stroke: gold, stroke_width: 0.4}
      - {type: icon, name: diamonds, color: "{{ 'cloth'|lighten(22) }}", repeat: 96, decor: true,
         box: ["{{ 7.75 + 6 * (index % 8) }}", "{{ 8.45 + 6 * (index // 8) }}", 6, 6]}
      - {type: ellipse, box: [15.75, 28.45, 32, 32], fill: cloth, stroke: gold, stroke_width: 0.8}
      - {type: ellipse, box: [17.5, 30.2, 28.5, 28.5], stroke: gold}
      - {type: icon, name: "{{ 'diamonds' if index % 2 else 'spades' }}", color: gold, repeat: 8, rotate: "{{ 45 * index }}",
         box: ["{{ 28.25 + 9 * sin(45 * index) }}", "{{ 40.95 - 9 * cos(45 * index) }}", 7, 7]}
      - {type: ellipse, box: [28.25, 40.95, 7, 7], fill: accent, stroke: gold, stroke_width: 0.8}
