format: 1
title: Voyage surprise
tagline: Qui ramènera son petit train en gare le premier ?
language: fr
engine: loop
version: "1.1"
players: {min: 2, max: 6}
age: 7
minutes: 20
credits:
  - Un jeu de Ralf P. Piecha, illustré à l’origine par F+O (Zurich).
  - >-
    Reconstitution non officielle, sans lien avec l’auteur ni avec son éditeur. Les plateaux, les
    dessins et le texte de cette règle sont propres à cette édition.

board:
  grid: |
    . . . . .
    . . . . .
    B x S . .
  start: {side: east, sleepers: 4}
  buffer: {side: north, sleepers: 3}

# Each id has its picture, art/tile-<id>.svg.
tiles:
  - {id: orchard, shape: curve, count: 4, sleepers: 3}
  - {id: pond, shape: curve, count: 4, sleepers: 3}
  - {id: sheep, shape: curve, count: 4, sleepers: 3}
  - {id: cottage, shape: curve, count: 4, sleepers: 3}
  - {id: firs, shape: curve, count: 4, sleepers: 3}
  - {id: cow, shape: curve, count: 4, sleepers: 3}
  - {id: sunflowers, shape: curve, count: 4, sleepers: 3}
  - {id: fence, shape: straight, count: 4, sleepers: 4}
  - {id: brook, shape: straight, count: 3, sleepers: 4}
  - {id: signal, shape: straight, count: 3, sleepers: 4}

sides:
  - {id: red, name: Ligne des prés, color: red, icon: heart}
  - {id: blue, name: Ligne de la mer, color: blue, icon: drop}
  - {id: yellow, name: Ligne des cimes, color: yellow, icon: triangle}

params: {jokers: 4}

box: {boards: 3, pawns: 7, tiles: 38, curves: 28, straights: 10, jokers: 4}

needs:
  - {text: Deux dés à six faces, unless: dice}

rules: rules.yaml

fonts: {display: fredoka}

palette:
  ink: "#2d2a45"
  accent: "#c8402f"
  red: "#dd4b39"
  blue: "#2f74c0"
  yellow: "#f6b92b"
  cream: "#fff8e7"
  meadow: "#b9dc8b"
  lagoon: "#3aa5a0"
  rail: "#3d3a57"
  sleeper: "#efbd74"
  ballast: "#fdf7e6"

palette_low: {sleeper: "#fdf1dc", cream: white}

styles:
  sign: {font: display, line_height: 1, align: center, valign: middle}
  reminder: {message: true, size: 8.5, min_size: 7, line_height: 1.15, valign: middle}

cover:
  - {type: image, src: art/cover.svg, decor: true}
  - {type: image, src: art/cover-train.svg}

components:
  boards: {title: Plateaux, front: layouts/board.yaml}
  tiles: {title: Tuiles de rails, front: layouts/tile.yaml, back: layouts/back.yaml}
  jokers: {title: Jokers, front: layouts/joker.yaml}
  # A base of 12 mm stands on one sleeper, so that two pawns can follow each other.
  pawns: {title: Pions, size: 20 x 32, depth: 12, front: layouts/pawn.yaml, back: layouts/pawn.yaml}
  aid: {title: Aide de jeu, count: 3, front: layouts/aid.yaml}
  dice: {title: Dés}
