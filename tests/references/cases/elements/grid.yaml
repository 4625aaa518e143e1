# A grid of hexes, with a table of cells, a road, a river and coordinates.
# case: {size: 80 x 52}
- type: grid
  shape: hex
  across: 5
  down: 3
  coordinates: edges
  cells:
    - {at: "B1, B2", color: "#9ccb83", icon: leaf}
    - {at: D2, color: "#f4dc8c", icon: crown}
  links: [{from: A3, to: C3}, {from: C3, to: C2}]
  edges: [{at: D2, side: ne e se, kind: river}]
