# One figure, `item`, as a token of its colour. One with no colour is a tile.
- {type: use, layout: card-figure, if: item.color is not filled}
- type: use
  if: item.color is filled
  let:
    ground: "{{ item.color|lighten(100 if low else 0) }}"
    on_ground: "{{ ground|contrast('ink', 'white') }}"
  layout:
    - {type: rect, radius: "{{ 1.2 * u }}", fill: "{{ ground }}", stroke: "{{ item.color if low else 'paper' }}", stroke_width: "{{ 0.5 * u }}"}
    - type: column
      align: center
      children:
        - {type: group, box: [0, 0, 0, "{{ 0.9 * u }}"], children: []}
        - {type: text, style: card-value, box: [4%, 0, 92%, auto], align: center, markup: true, size: "{{ value_points }}", color: "{{ on_ground }}",
           text: "{% set sign = item.icon|default ~ '' %}{{ ':' ~ sign ~ ': ' if sign else '' }}{{ item.value }}"}
        - {type: text, style: card-label, box: [3%, 0, 94%, auto], align: center, size: "{{ [7.5 * u, 7]|max }}", color: "{{ on_ground }}", text: "{{ item.label }}"}
        - {type: group, box: [0, 0, 0, "{{ 0.8 * u }}"], children: []}
