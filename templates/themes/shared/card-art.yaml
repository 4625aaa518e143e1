# A card's picture, or else its icon in the theme's scene. A scene with no room for the icon is alone.
- type: use
  dimensions: [art_width, art_height]
  let:
    disc: "{{ [art_width * 0.8, art_height * (0.8 if art_height > 24 * u else 0.92), 38 * u]|min|round(1) if has_art < 2 and art_height > 7 * u else 0 }}"
  layout:
    - type: group
      style: card-picture
      clip: true
      children:
        - {type: rect, if: "has_art == 2 and picture_fit|default == 'contain'", fill: white}
        - {type: image, if: has_art == 2, src: "{{ picture }}", fit: "{{ picture_fit|default('cover') }}", focus: [50%, "{{ picture_focus|default('40%') }}"], missing: placeholder}
        - {style: theme-part, if: has_art < 2, layout: card-scene, decor: true}
    - {style: theme-part, layout: card-window}
    - type: group
      if: disc
      box: ["{{ (art_width - disc) / 2 }}", "{{ (art_height - disc) / 2 }}", "{{ disc }}", "{{ disc }}"]
      children:
        - {style: theme-part, if: has_art, layout: card-halo}
        - {style: [theme-part, card-ornament], layout: card-ornament}
        - {type: icon, style: card-icon, if: has_art and not lettered, name: "{{ icon or symbol }}"}
        - {type: text, style: card-initial, if: lettered, first_letter: true, text: "{{ title }}"}
