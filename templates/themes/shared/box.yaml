# A face of a tuck box: the theme's cover or a `picture`, the game's title and tagline, and who it is for.
- style: theme-piece
  layout:
    - {type: rect, style: card-edge, bleed: true}
    - {style: theme-part, layout: card-frame}
    - type: column
      box: ["{{ 4.5 * u }}", "{{ 4.5 * u }}", "{{ width - 9 * u }}", "{{ height - 9 * u }}"]
      gap: "{{ u }}"
      children:
        - type: group
          children:
            - type: group
              style: card-picture
              clip: true
              children:
                - {type: image, if: picture|default, src: "{{ picture|default }}", fit: cover}
                - {type: use, if: not picture|default, layout: cover}
            - {style: theme-part, layout: card-window}
            - type: group
              if: icon|default
              box: ["{{ width / 2 - 16.5 * u }}", 20%, "{{ 24 * u }}", "{{ 24 * u }}"]
              children:
                - {type: use, layout: piece-icon}
        - type: group
          box: [0, 0, 100%, "{{ 18 * u }}"]
          children:
            - {style: theme-part, layout: card-header}
            - {type: text, style: card-title, box: [7%, 8%, 86%, 84%], size: "{{ 25 * u }}", align: center, text: "{{ game.title }}"}
        - type: group
          box: [0, 0, 100%, auto]
          children:
            - {style: theme-part, layout: card-panel}
            - type: column
              gap: "{{ u }}"
              children:
                - {type: group, box: [0, 0, 0, "{{ 0.8 * u }}"], children: []}
                - {type: text, style: card-flavor, box: [5%, 0, 90%, auto], size: "{{ [9 * u, 7]|max }}", text: "{{ game.tagline }}"}
                - {type: text, style: card-value, box: [5%, 0, 90%, auto], size: "{{ [11 * u, 7]|max }}", align: center, markup: true,
                   text: "{{ ':players: ' ~ game.players.min }}{{ '–' ~ game.players.max if game.players.max != game.players.min else '' }}{{ '    :clock: ' ~ game.minutes if game.minutes else '' }}"}
                - {type: group, box: [0, 0, 0, "{{ 0.8 * u }}"], children: []}
