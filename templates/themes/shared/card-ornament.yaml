# What stands in a scene that has no icon: the theme's emblem.
- {type: use, layout: card-halo}
- {type: use, layout: emblem, box: [27%, 25%, 46%, 46%]}
