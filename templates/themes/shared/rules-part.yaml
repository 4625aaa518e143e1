# A drawing of the theme's for the rulebook and the cover. `part` names it.
- {type: use, layout: "{{ part }}", dimensions: [w, h]}
