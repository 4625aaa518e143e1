# The `icon` of a tile or a box: painted, or else in the theme's medallion.
- {type: icon, style: card-painting, if: painted, box: [6%, 6%, 88%, 88%], name: "{{ icon|default }}"}
- {style: theme-part, layout: card-halo, if: not painted}
- {type: icon, style: card-icon, if: not painted, name: "{{ icon|default }}"}
