# Each ticket is worth its shortest path: `kitpress check` warns if the map makes one untrue.
# Those marked `original` are known from the published game, and stay as they are.

- {from: four, to: fauteuil, points: 10, role: papa}
- {from: four, to: lit, points: 13, role: papa}
- {from: four, to: langer, points: 17, role: papa}
- {from: four, to: bebe, points: 18, role: papa}

- {from: bureau, to: ilot, points: 10, role: maman}
- {from: bureau, to: bebe, points: 13, role: maman}
- {from: bureau, to: guitare, points: 17, role: maman}
- {from: bureau, to: grande, points: 18, role: maman}

- {from: grande, to: jouets, points: 10, role: grande}
- {from: grande, to: canape, points: 15, role: grande}  # original
- {from: grande, to: ilot, points: 15, role: grande}  # original
- {from: grande, to: table, points: 19, role: grande}  # original

- {from: bebe, to: sdb, points: 10, role: bebe}  # original
- {from: bebe, to: fauteuil, points: 14, role: bebe}  # original
- {from: bebe, to: ilot, points: 15, role: bebe}  # original
- {from: bebe, to: balcon, points: 19, role: bebe}  # original

# Rouky's tickets, which anyone may draw.
- {from: aquarium, to: repas, points: 2}
- {from: fauteuil, to: tele, points: 2}
- {from: dressing, to: couloir, points: 2}
- {from: evier, to: ilot, points: 2}
- {from: ilot, to: porte, points: 3}  # original
- {from: lit, to: biblio, points: 3}
- {from: couloir, to: sdb, points: 3}
- {from: douche, to: lit, points: 3}
- {from: repas, to: canape, points: 3}
- {from: aquarium, to: manteaux, points: 4}
- {from: frigo, to: ilot, points: 4}
- {from: aquarium, to: canape, points: 5}
- {from: toilettes, to: porte, points: 7}  # original
- {from: linge, to: lit, points: 10}
- {from: panier, to: fauteuil, points: 10}
- {from: panier, to: ilot, points: 11}
- {from: panier, to: canape, points: 11}
- {from: sdb, to: ilot, points: 11}
- {from: sdb, to: canape, points: 11}
- {from: langer, to: repas, points: 11}
- {from: devoirs, to: aquarium, points: 11}
- {from: baignoire, to: fauteuil, points: 11}
- {from: panier, to: tele, points: 12}
- {from: couloir, to: table, points: 12}
- {from: couloir, to: balcon, points: 12}
- {from: guitare, to: ilot, points: 12}
- {from: plantes, to: langer, points: 12}
- {from: langer, to: tele, points: 13}
