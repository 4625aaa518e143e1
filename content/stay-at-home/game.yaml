format: 1
title: Coincés à la maison
tagline: Un appartement, quatre habitants, un chat… et un seul couloir.
language: fr
engine: routes
version: "1.1"
players: {min: 2, max: 4}
age: 8
minutes: 20–40
credits:
  - Un plateau pour Les Aventuriers du Rail (Ticket to Ride), un jeu d'Alan R. Moon.
  - Plateau d'origine conçu par Adrien Martinot, illustré par Cyrille Daujean et Julien Delval.
  - >-
    Reconstitution non officielle, sans lien avec les auteurs ni avec l'éditeur. Le plan, les
    dessins et le texte des règles ont été créés pour cette édition.

params:
  trains: 32
  scores: [1, 2, 4, 7, 10, 15]
  doubles_from: 3
  tickets_dealt: 2
  role_tickets_dealt: 2
  tickets_kept_at_start: 2

palette:
  ink: "#3d2a24"
  paper: "#fffaf0"
  accent: "#2f7d76"
palette_low:
  paper: white
fonts:
  display: baloo-2

board:
  size: 570 x 518
  score_track: 100
  legend: [91, 151]
  background:
    - {type: image, src: art/floors.svg, decor: true}
    - {type: image, src: art/furniture.svg, decor: true}
    - {type: image, src: art/walls.svg}
places: places.yaml
routes: routes.yaml
tickets: tickets.yaml
roles:
  - {id: papa, name: Papa, icon: art/papa.svg, color: "#3f74a6"}
  - {id: maman, name: Maman, icon: art/maman.svg, color: "#c2503c"}
  - {id: grande, name: La grande, icon: art/grande.svg, color: "#7a5a9e"}
  - {id: bebe, name: Le bébé, icon: art/bebe.svg, color: "#c48a12"}
neutral: {name: Rouky, icon: art/rouky.svg, color: "#2f7d76"}

components:
  tickets: {title: Cartes Destination, back: ticket-back.yaml}
  aid: {count: 4}
  wagons: {title: Cartes Wagon}
cover:
  # The house shows only under `--ink low`, which leaves out the scene that covers it.
  - {type: image, box: [55, 10, 70, 70], src: art/house.svg}
  - {type: image, src: art/cover.svg, decor: true}
rules: rules.yaml
needs:
  - unless: [trains, markers]
    text: >-
      {trains} wagons et un marqueur de score par joueur, empruntés à une boîte des
      *Aventuriers du Rail* (le jeu de base, *Europe* ou *Allemagne*)
  - unless: wagons
    text: les {wagon_cards} cartes Wagon de la même boîte

box:
  board: 1
  tickets: 44
  aid: 4
  role_tickets: 16
  neutral_tickets: 28
  roles: 4
  triple_routes: 2
  wagon_cards: 110
