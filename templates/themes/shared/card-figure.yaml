# One figure, `item`, as a tile: its icon and value above its label.
- {style: theme-part, layout: card-tile}
- type: column
  align: center
  children:
    - {type: group, box: [0, 0, 0, "{{ 0.9 * u }}"], children: []}
    - {type: text, style: card-value, box: [4%, 0, 92%, auto], align: center, markup: true, replace: "{{ replace }}",
       size: "{{ value_points }}",
       text: "{% set sign = item.icon|default ~ '' %}{{ ':' ~ sign ~ ': ' if sign else '' }}{{ item.value }}"}
    - {type: text, style: card-label, box: [3%, 0, 94%, auto], align: center, size: "{{ [7.5 * u, 7]|max }}", if: longest, text: "{{ item.label }}"}
    - {type: group, box: [0, 0, 0, "{{ 0.8 * u }}"], children: []}
