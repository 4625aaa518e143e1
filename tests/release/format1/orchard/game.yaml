format: 1
title: Orchard
language: en
players: 2
theme: storybook
palette: {dusk: "linear-gradient(to right, rgb(40, 90, 160), hsl(30, 90%, 60%))"}
styles:
  gain: {color: darkgreen, bold: true, background: "#ffee0080"}
tables:
  fruit: {file: cards.csv, url: "https://example.org/cards.csv"}
  kinds:
    - {id: tree, label: Tree, color: green, symbol: deciduous-tree}
    - {id: helper, label: Helper, color: orange, symbol: honeybee}
glossary:
  - {term: Harvest, text: The end of a round., style: gain, icon: leaf}
checks:
  - {each: fruit, expect: "yield <= cost + 1", message: Too strong}
  - {each: fruit, by: kind, expect: "copies >= 1", severity: warning}
  - {each: fruit, unique: name}
  - {each: fruit, column: kind, in: kinds}
  - {deck: cards, draw: 2, where: "kind == 'tree'", at_least: 1, expect: "chance == 1"}
  - {expect: "facts.pieces.cards == 5"}
languages:
  pl:
    pictures: {art/tree.svg: art/tree-pl.svg}
    styles: {gain: {italic: true}}
layouts:
  stamp: [{type: text, text: "No. {{ piece.number }} of {{ piece.total }}", box: [4, 4, 40, 6], size: 8}]
components:
  cards:
    size: poker
    rows: {table: fruit, add: {net: "yield - cost"}, where: "cost > 0", sort: [-cost]}
    front:
      - type: use
        layout: card
        with:
          arrangement: art
          type: "{{ tables.kinds[kind].label }}"
          color: "{{ tables.kinds[kind].color }}"
          symbol: "{{ tables.kinds[kind].symbol }}"
          figures: [{label: Net, icon: coin, value: "{{ net }}"}]
    back: card-back
  seals:
    size: 70 x 95.3
    rows: {combine: {season: [Spring, Autumn], rank: 1..2}}
    front:
      - {type: use, layout: stamp}
      - {type: rect, box: [5, 12, 60, 5], fill: dusk, shadow: 0.5}
      - {type: text, box: [5, 18, 60, 10], text: "{{ season }}", arc: 60, letter_spacing: 0.05, align: center}
      - type: group
        box: [5, 30, 16, 16]
        clip: hex
        children: [{type: image, src: art/tree.svg, fit: cover, focus: [50%, 20%], zoom: 1.2, flip: true, hue_rotate: 30}]
      - type: column
        box: [24, 30, 41, 35]
        children:
          - {type: text, box: [0, 0, 100%, auto], text: "- Root {{ floor(sqrt(rank * 9)) }}\n- Crown", lists: true, paragraph_gap: 0.3}
          - {type: rect, box: [0, 0, 100%, 2], fill: "{{ accent|lighten(40) }}"}
    back: [{type: image, src: art/face.svg, fit: face, src_bleed: 3}]
  board:
    size: 270 x 180
    board: true
    front:
      - type: grid
        box: [5, 5, 125, 80]
        shape: hex-flat
        shift: odd
        names: numbers
        coordinates: cells
        map: |
          W . . -
          . . W .
        key: {W: {color: lightblue}}
        cells: [{at: B2, label: Barn}]
        links: [{from: A2, to: B2}]
        edges: [{at: "0301", side: n ne, kind: river}]
      - {type: track, box: [135, 5, 130, 80], spaces: 12, along: ring, cells: [{at: 3, label: Gate}], links: [{from: 3, to: 9}]}
      - {type: table, box: [5, 95, 125, 60], rows: [{Crop: Apples, Worth: 4, Picked: "[ ] x5"}], blank_columns: 2, total: Sum}
      - {type: road, box: [150, 95, 60, 60], sides: n e}
rules: rules.md
