# The game's title on the theme's pattern. It reads `back_color`, `back_icon` and `back_title`, and
# so nothing that gives its card away.
- style: theme-piece
  with: {color: "{{ back_color|default }}"}
  layout:
    - {type: rect, style: back-edge, bleed: true}
    - {style: theme-part, layout: back-pattern}
    - type: group
      box: ["{{ width / 2 - 25 * u }}", "{{ height / 2 - 25 * u }}", "{{ 50 * u }}", "{{ 50 * u }}"]
      children:
        - {style: theme-part, layout: back-plate}
        - {type: icon, style: back-icon, if: back_icon|default, name: "{{ back_icon|default }}"}
        - {style: [theme-part, back-icon], if: not back_icon|default, layout: emblem}
        - {type: text, style: back-title, text: "{{ back_title|default(game.title) }}"}
