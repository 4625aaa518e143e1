- {type: rect, fill: cream, bleed: true, decor: true}
- {type: rect, box: [0, 0, 100%, 14], fill: meadow, bleed: true, decor: true}
- {type: text, style: sign, box: [5, 4, 53.5, 8], text: À votre tour, bold: true, size: 16, min_size: 9}
- type: group
  mirror: true
  children:
    - {type: image, box: [4.5, 17, 9, 9], src: art/pawn-red-a.svg}
    - type: text
      style: reminder
      box: [15.5, 15.5, 44, 12]
      text: "**Lancez deux dés**, un par pion. Un seul pion : un seul dé."
    - {type: image, box: [4.5, 29, 9, 9], src: art/pawn-spare.svg}
    - type: text
      style: reminder
      box: [15.5, 28, 44, 11]
      text: "**Traverse occupée ?** Arrêtez-vous juste avant."
    - {type: rails, box: [4.5, 40.5, 9, 9], shape: curve, sleepers: 3}
    - type: text
      style: reminder
      box: [15.5, 39.5, 44, 11]
      text: "**Plus de rails ?** Piochez une tuile et posez-la."
    - {type: image, box: [4.5, 56, 9, 9], src: art/gift.svg}
    - type: text
      style: reminder
      box: [15.5, 51, 44, 20]
      text: "**Tuile inutilisable ?** Offrez-la et reculez, ou glissez-la sous la pioche et allez au bout de la voie."
    - {type: image, box: [4, 72.5, 10, 10], src: art/station-red.svg}
    - type: text
      style: reminder
      box: [15.5, 71.5, 44, 13]
      text: "**Butoir :** le compte exact. Deux pions arrivés, c’est gagné !"
