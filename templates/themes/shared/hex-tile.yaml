# A tile of any shape, such as `hex`. It reads `title` (or `name`), `picture` or `icon`, `value` and `color`.
- style: theme-piece
  with:
    title: "{{ title|default(name|default) }}"
    picture: "{{ picture|default }}"
    icon: "{{ icon|default }}"
    value: "{{ value|default }}"
  layout:
    - {type: rect, fill: "{{ pale }}", bleed: true}
    - {style: theme-part, layout: card-scene, if: not picture, decor: true, box: [-3, -3, "{{ width + 6 }}", "{{ height + 6 }}"]}
    - {type: image, if: picture, src: "{{ picture }}", fit: cover, bleed: true, missing: placeholder}
    - type: group
      if: icon and not picture
      box: ["{{ width / 2 - 15 * u }}", "{{ height / 2 - (26 if title or value is filled else 15) * u }}", "{{ 30 * u }}", "{{ 30 * u }}"]
      children:
        - {type: use, layout: piece-icon}
    - type: group
      if: title is filled
      box: ["{{ width / 2 - 24 * u }}", "{{ height / 2 + u }}", "{{ 48 * u }}", "{{ 12 * u }}"]
      children:
        - {style: theme-part, layout: card-header}
        - {type: text, style: card-title, box: [7%, 6%, 86%, 88%], size: "{{ [19 * u, 7]|max }}", min_size: 6, align: center, text: "{{ title }}"}
    - type: group
      if: value is filled
      box: ["{{ width / 2 - 7.5 * u }}", "{{ height / 2 + 13.5 * u }}", "{{ 15 * u }}", "{{ 15 * u }}"]
      children:
        - {style: theme-part, layout: card-badge}
        - {type: text, style: card-cost, box: [14%, 14%, 72%, 72%], size: "{{ [24 * u, 7]|max }}", min_size: 6, text: "{{ value }}"}
