# Each ticket is worth its shortest path: `kitpress check` warns if the map makes one untrue.
# Those marked `original` are known from the published game, and stay as they are.

- {from: four, to: bureau, points: 13, role: papa}
- {from: four, to: biblio, points: 14, role: papa}
- {from: four, to: grande, points: 15, role: papa}
- {from: four, to: bebe, points: 18, role: papa}

- {from: bureau, to: couloir, points: 11, role: maman}
- {from: bureau, to: sdb, points: 14, role: maman}
- {from: bureau, to: panier, points: 14, role: maman}
- {from: bureau, to: grande, points: 18, role: maman}

- {from: grande, to: dressing, points: 9, role: grande}
- {from: grande, to: canape, points: 15, role: grande}  # original
- {from: grande, to: ilot, points: 15, role: grande}  # original
- {from: grande, to: table, points: 19, role: grande}  # original

- {from: bebe, to: sdb, points: 10, role: bebe}  # original
- {from: bebe, to: fauteuil, points: 14, role: bebe}  # original
- {from: bebe, to: ilot, points: 15, role: bebe}  # original
- {from: bebe, to: balcon, points: 19, role: bebe}  # original

# Rouky's tickets, which anyone may draw.
- {from: aquarium, to: repas, points: 2}
- {from: evier, to: ilot, points: 2}
- {from: couloir, to: dressing, points: 2}
- {from: bureau, to: plantes, points: 2}
- {from: aquarium, to: toilettes, points: 2}
- {from: evier, to: table, points: 2}
- {from: fauteuil, to: tele, points: 2}
- {from: baignoire, to: linge, points: 2}
- {from: jouets, to: langer, points: 2}
- {from: ilot, to: porte, points: 3}  # original
- {from: dressing, to: lit, points: 3}
- {from: bureau, to: tele, points: 3}
- {from: ilot, to: repas, points: 3}
- {from: balcon, to: tele, points: 3}
- {from: evier, to: frigo, points: 3}
- {from: aquarium, to: manteaux, points: 4}
- {from: bureau, to: canape, points: 5}
- {from: balcon, to: fauteuil, points: 5}
- {from: dressing, to: panier, points: 5}
- {from: balcon, to: evier, points: 6}
- {from: toilettes, to: porte, points: 7}  # original
- {from: bureau, to: ilot, points: 10}
- {from: balcon, to: douche, points: 11}
- {from: devoirs, to: porte, points: 11}
- {from: couloir, to: four, points: 11}
- {from: couloir, to: plantes, points: 13}
- {from: fauteuil, to: guitare, points: 13}
- {from: biblio, to: porte, points: 13}
