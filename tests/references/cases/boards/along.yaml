# Tracks along a serpentine, the edge, a ring and a path.
# case: {size: 110 x 80}
- {type: track, box: [3, 3, 50, 35], spaces: 14, along: serpentine}
- {type: track, box: [57, 3, 50, 35], spaces: 16, along: edge}
- {type: track, box: [3, 42, 50, 35], spaces: 12, along: ring}
- {type: track, box: [57, 42, 50, 35], spaces: 8, along: "M0 30 C20 30 10 0 25 0 C40 0 30 30 50 30"}
