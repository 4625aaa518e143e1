# What lies behind the game's title, on the cover and in the rules.
- {type: use, layout: banner, dimensions: [w, h]}
