# A spiral track, with two special spaces and a jump.
# case: {size: 100 x 70}
- type: track
  box: [3, 3, 94, 64]
  spaces: 24
  along: spiral
  cells: [{at: 4, icon: star, color: gold}, {at: 24, icon: flag}]
  links: [{from: 4, to: 19}]
