format: 1
title: Snail Trail
tagline: A slow race to the lettuce, with one choice in every turn.
language: en
theme: storybook  # or fantasy, scifi, party, prototype or classic
painted_icons: true  # false gives line drawings
players: {min: 2, max: 4}
minutes: 15
needs: [Two dice]

palette: {ink: "#2c3524", accent: "#4c8a3a", lawn: "#e6f1d0", treat: "#ffd9cf", rain: "#cde7f7", danger: "#ffe08a"}
palette_low: {lawn: white, treat: white, rain: white, danger: white}
params: {spaces: 42}

components:
  garden:
    size: 275 x 190
    board: true
    front:
      - {type: rect, fill: lawn, bleed: true}
      - type: track
        box: [7, 7, 261, 176]
        spaces: "{{ params.spaces }}"
        along: spiral  # or serpentine, edge, ring, or SVG path data
        # One row can name several spaces.
        cells:
          - {at: 1, icon: snail, label: Start}
          - {at: "4, 13, 22, 33", icon: strawberry, color: treat}
          - {at: "8, 17, 27, 38", icon: droplet, color: rain}
          - {at: "24, 40", icon: bird, color: danger}
          - {at: "7, 18", icon: leaf, color: lawn}
          - {at: 42, icon: leafy-green, label: Finish}
        links:
          - {from: 7, to: 28}
          - {from: 18, to: 35}
          - {from: 24, to: 3, color: "#c8452f"}
          - {from: 40, to: 25, color: "#c8452f"}
  snails:
    size: 20 x 20
    shape: circle
    rows:
      - {id: red, icon: snail, value: A, color: "#c8452f"}
      - {id: blue, icon: snail, value: B, color: "#2c63b0"}
      - {id: purple, icon: snail, value: C, color: "#7a4a9e"}
      - {id: brown, icon: snail, value: D, color: "#6b4a2b"}
    front: counter

rules:
  - title: Setting up
    body:
      - {components: true}
      - Each player puts a snail on space 1. The youngest begins, and play goes clockwise.
  - title: Playing
    body:
      - Roll both dice. Move your snail forward by one of them, and then move any other snail forward by the other.
      - "A snail that is moved onto a picture obeys it, once:"
      - table:
          - [Space, The snail]
          - [":droplet: Rain", Slides on 3 spaces]
          - [":strawberry: Strawberry", Goes back 2 spaces for another bite]
          - [":leaf: Leaf", Follows the green arrow]
          - [":bird: Bird", Flees along the red arrow]
      - Any number of snails can share a space.
  - title: Winning
    body:
      - The first snail to reach or pass space {spaces} wins, whoever moved it.
