format: 1
title: Kitchen Garden
tagline: One roll for everyone, and a garden each.
language: en
theme: storybook  # or fantasy, scifi, party, prototype or classic
painted_icons: true  # false gives line drawings
players: {min: 1, max: 8}
minutes: 15
needs: [Two dice, A pencil each]

palette: {ink: "#33291f", accent: "#b5532a", pond: "#cde7f7", stone: "#ddd8d0"}
palette_low: {pond: white, stone: white}
params: {rounds: 20}

components:
  sheets:
    size: 130 x 190
    shape: rectangle
    count: 4
    front:
      - {type: text, box: [7, 5, 116, 13], text: "{{ game.title }}", font: display, size: 24, min_size: 12, bold: true, color: accent, valign: middle}
      - type: grid
        box: [7, 20, 78, 78]
        fill: paper
        # A dot is a plain cell.
        map: |
          . . . . . .
          . P . . . .
          . . . . S .
          . . S . . .
          . . . . P .
          S . . . . .
        key:
          P: {color: pond, icon: droplet}
          S: {color: stone, icon: stone}
      - type: table
        box: [89, 20, 34, 78]
        size: 10
        rows:
          - {Die: 1–2, Plant: ":carrot: C"}
          - {Die: 3–4, Plant: ":tomato: T"}
          - {Die: "5", Plant: ":broccoli: B"}
          - {Die: "6", Plant: ":star:"}
      - type: table
        box: [7, 102, 116, 26]
        headings: false
        size: 10
        # [ ] is a box to tick, and x20 repeats it.
        rows:
          - {name: Rounds, boxes: "[ ] x20"}
          - {name: Compost, boxes: "[ ] x3"}
      - type: table
        box: [7, 132, 116, 51]
        size: 10
        rows:
          - {Scores: ":carrot: 2 for each in your longest line", Points: ""}
          - {Scores: ":tomato: 3 for each that touches a pond", Points: ""}
          - {Scores: ":broccoli: 4 for each that touches no other", Points: ""}
        total: Total

rules:
  - title: Playing
    body:
      - Each player takes a sheet. The game lasts {rounds} rounds, and everyone plays at once.
      - In each round, tick a box of *Rounds*, and roll both dice. Each player chooses one die for the plant, and the other for the column, counted from the left.
      - Write that plant's letter in an empty cell of that column. A :star:, on a 6, is any plant. Nothing grows on a pond or a stone.
      - "**Compost.** Tick one of your three boxes to plant in any column. If you cannot plant, or do not wish to, pass."
      - {figure: sheets, cells: [A1, F3], caption: "Cells touch by their sides, and not by their corners."}
  - title: Winning
    body:
      - "After the last round, score your garden. The highest total wins. Alone, try to beat 50."
      - list:
          - "**Carrots:** 2 points for each one in your longest unbroken row or column of carrots."
          - "**Tomatoes:** 3 points for each one that touches a pond."
          - "**Broccoli:** 4 points for each one that touches no other broccoli."
