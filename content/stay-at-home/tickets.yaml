# Each ticket is worth its shortest path: `kitpress check` warns if the map makes one untrue.
# Those marked `original` are known from the published game, and stay as they are.

- {from: four, to: lit, points: 13, role: papa}
- {from: four, to: biblio, points: 14, role: papa}
- {from: four, to: panier, points: 14, role: papa}
- {from: four, to: langer, points: 17, role: papa}

- {from: bureau, to: linge, points: 13, role: maman}
- {from: bureau, to: frigo, points: 14, role: maman}
- {from: bureau, to: sdb, points: 14, role: maman}
- {from: bureau, to: guitare, points: 17, role: maman}

- {from: grande, to: langer, points: 11, role: grande}
- {from: grande, to: canape, points: 15, role: grande}  # original
- {from: grande, to: ilot, points: 15, role: grande}  # original
- {from: grande, to: table, points: 19, role: grande}  # original

- {from: bebe, to: sdb, points: 10, role: bebe}  # original
- {from: bebe, to: fauteuil, points: 14, role: bebe}  # original
- {from: bebe, to: ilot, points: 15, role: bebe}  # original
- {from: bebe, to: balcon, points: 19, role: bebe}  # original

# Rouky's tickets, which anyone may draw.
- {from: ilot, to: porte, points: 3}  # original
- {from: douche, to: repas, points: 4}
- {from: devoirs, to: sdb, points: 5}
- {from: jouets, to: lit, points: 6}
- {from: dressing, to: biblio, points: 6}
- {from: aquarium, to: tele, points: 6}
- {from: biblio, to: canape, points: 6}
- {from: balcon, to: evier, points: 6}
- {from: toilettes, to: porte, points: 7}  # original
- {from: langer, to: douche, points: 7}
- {from: dressing, to: baignoire, points: 7}
- {from: devoirs, to: linge, points: 7}
- {from: couloir, to: fauteuil, points: 7}
- {from: sdb, to: toilettes, points: 7}
- {from: plantes, to: fauteuil, points: 7}
- {from: tele, to: ilot, points: 7}
- {from: evier, to: manteaux, points: 7}
- {from: panier, to: baignoire, points: 8}
- {from: guitare, to: manteaux, points: 8}
- {from: aquarium, to: frigo, points: 8}
- {from: linge, to: canape, points: 8}
- {from: balcon, to: repas, points: 8}
- {from: bureau, to: repas, points: 8}
- {from: jouets, to: couloir, points: 9}
- {from: lit, to: tele, points: 9}
- {from: manteaux, to: table, points: 9}
- {from: plantes, to: table, points: 9}
- {from: frigo, to: canape, points: 9}
