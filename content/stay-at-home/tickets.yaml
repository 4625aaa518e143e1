# Each ticket is worth its shortest path: `kitpress check` warns if the map makes one untrue.
# Those marked `original` are known from the published game, and stay as they are.

- {from: four, to: dressing, points: 12, role: papa}
- {from: four, to: bureau, points: 13, role: papa}
- {from: four, to: langer, points: 17, role: papa}
- {from: four, to: bebe, points: 18, role: papa}

- {from: bureau, to: jouets, points: 12, role: maman}
- {from: bureau, to: panier, points: 14, role: maman}
- {from: bureau, to: baignoire, points: 15, role: maman}
- {from: bureau, to: guitare, points: 17, role: maman}

- {from: grande, to: lit, points: 12, role: grande}
- {from: grande, to: canape, points: 15, role: grande}  # original
- {from: grande, to: ilot, points: 15, role: grande}  # original
- {from: grande, to: table, points: 19, role: grande}  # original

- {from: bebe, to: sdb, points: 10, role: bebe}  # original
- {from: bebe, to: fauteuil, points: 14, role: bebe}  # original
- {from: bebe, to: ilot, points: 15, role: bebe}  # original
- {from: bebe, to: balcon, points: 19, role: bebe}  # original

# Rouky's tickets, which anyone may draw.
- {from: ilot, to: porte, points: 3}  # original
- {from: ilot, to: table, points: 4}
- {from: sdb, to: linge, points: 4}
- {from: dressing, to: aquarium, points: 4}
- {from: aquarium, to: linge, points: 5}
- {from: biblio, to: plantes, points: 5}
- {from: dressing, to: panier, points: 5}
- {from: canape, to: manteaux, points: 5}
- {from: repas, to: four, points: 6}
- {from: panier, to: devoirs, points: 6}
- {from: biblio, to: canape, points: 6}
- {from: bureau, to: balcon, points: 6}
- {from: grande, to: baignoire, points: 6}
- {from: bebe, to: lit, points: 7}
- {from: langer, to: biblio, points: 7}
- {from: couloir, to: grande, points: 7}
- {from: toilettes, to: porte, points: 7}  # original
- {from: douche, to: tele, points: 8}
- {from: guitare, to: toilettes, points: 8}
- {from: ilot, to: balcon, points: 8}
- {from: porte, to: tele, points: 9}
- {from: sdb, to: fauteuil, points: 10}
- {from: lit, to: baignoire, points: 10}
- {from: fauteuil, to: frigo, points: 11}
- {from: grande, to: manteaux, points: 11}
- {from: evier, to: plantes, points: 11}
- {from: jouets, to: devoirs, points: 12}
- {from: jouets, to: repas, points: 13}
