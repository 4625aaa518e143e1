format: 1
title: Island Huts
tagline: Roll for a terrain, build a hut, and grow the largest village.
language: en
theme: classic  # or fantasy, scifi, party, prototype or storybook
painted_icons: true  # false gives line drawings
players: {min: 2, max: 4}
minutes: 15
needs: [One die, A pencil]

palette:
  ink: "#27323a"
  accent: "#1f6f8b"
  sea: "#bfe3ee"
  field: "#f4dc8c"
  forest: "#9ccb83"
  hill: "#d9b596"
palette_low: {sea: white, field: white, forest: white, hill: white}
params: {huts: 8}

components:
  island:
    size: 275 x 190
    board: true
    front:
      - {type: rect, fill: sea, bleed: true}
      - type: grid
        box: [6, 6, 263, 178]
        shape: hex
        # Each letter is a cell, and - is none. Even rows lie half a cell to the right.
        map: |
          - - F F W W H - - -
           - F F W W H H F - -
          - W H W F F W F F -
           W W H F C F W W H -
          - F W F H W W H F -
           - F F W H F F W - -
          - - H W W F - - - -
        key:
          W: {color: field, icon: wheat}
          F: {color: forest, icon: evergreen-tree}
          H: {color: hill, icon: mountain}
          C: {color: paper, icon: castle}
        stroke: white
        stroke_width: 0.9
        # A link joins two cells' middles. An edge follows the sides of one.
        links:
          - {from: B4, to: C4}
          - {from: C4, to: D4}
          - {from: D4, to: E4}
          - {from: E4, to: F3}
          - {from: F3, to: F2}
          - {from: E4, to: F5}
          - {from: F5, to: F6}
        edges:
          - {at: G2, side: e se, kind: river, color: "#4aa3d8"}
          - {at: G3, side: e se, kind: river, color: "#4aa3d8"}
          - {at: G4, side: w sw, kind: river, color: "#4aa3d8"}
          - {at: G5, side: e se, kind: river, color: "#4aa3d8"}
          - {at: G6, side: w sw, kind: river, color: "#4aa3d8"}
        cell:
          - {type: rect, fill: "{{ color }}"}
          - {type: icon, box: [29%, 31%, 42%, 38%], name: "{{ icon }}", color: "{{ color|darken(62) }}",
             painted: "{{ game.painted_icons }}"}
      - {type: text, box: [206, 166, 62, 18], text: "{{ game.title }}", font: display, size: 22, min_size: 9, bold: true, color: accent, align: end, valign: bottom}
  huts:
    size: 18 x 18
    shape: circle
    rows:
      - {id: red, icon: house, color: "#c8452f", count: 8}
      - {id: blue, icon: tent, color: "#2c63b0", count: 8}
      - {id: purple, icon: hut, color: "#7a4a9e", count: 8}
      - {id: black, icon: flag, color: "#33383d", count: 8}
    front: counter
  scores:
    size: 90 x 62
    shape: rectangle
    count: 6
    front:
      - type: table
        box: [4, 4, 82, 54]
        rows: [{Points: Village}, {Points: Road}, {Points: Castle}]
        blank_columns: 4
        total: Total

rules:
  - title: Setting up
    body:
      - {components: true}
      - Each player takes the {huts} huts of one colour. The youngest begins, and play goes clockwise.
  - title: Playing
    body:
      - "On your turn, roll the die, and build a hut on any empty hex of that terrain:"
      - table:
          - [Die, Terrain]
          - [1 or 2, ":wheat: Field"]
          - [3 or 4, ":evergreen-tree: Forest"]
          - ["5", ":mountain: Hill"]
          - ["6", Any of the three]
      - If that terrain is full, choose another. Nobody builds on the castle.
  - title: Winning
    body:
      - "When every hut is built, fill in a score sheet. The highest total wins, and a tie is shared."
      - list:
          - "**Village:** 2 points for each hut in your largest group of neighbouring huts. Huts on opposite banks of the river are not neighbours."
          - "**Road:** 1 point for each of your huts on the road."
          - "**Castle:** 1 point for each of your huts beside the castle."
      - {figure: island, cells: [D4, F3, F5, G4], caption: "The road leads to the castle, and the river parts villages."}
