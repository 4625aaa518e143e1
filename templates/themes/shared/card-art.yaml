# A card's picture, or else its icon in the theme's scene. A scene with no room for the icon is alone.
- type: use
  dimensions: [wide, high]
  let:
    disc: "{{ [wide * 0.76, (high - 4 * u) * 0.9, 31 * u]|min|round(1) if has_art < 2 and high > 12.5 * u and not bare else 0 }}"
    alone: "{{ not disc }}"
    inset: "{{ has_art == 2 and picture_fit|default == 'inset' }}"
    pad: "{{ [2 * u, high / 10]|min if has_art == 2 and picture_fit|default == 'contain' else 0 }}"
  layout:
    - type: group
      style: card-picture
      clip: true
      children:
        - {type: rect, if: pad, fill: white}
        - {type: image, if: inset, decor: true, src: "{{ picture }}", fit: cover, missing: placeholder}
        - {type: rect, if: inset, decor: true, fill: "{{ tint|darken(45) }}", opacity: 0.78}
        - {type: image, if: has_art == 2, src: "{{ picture }}", box: ["{{ pad }}", "{{ pad }}", "{{ wide - 2 * pad }}", "{{ high - 2 * pad }}"],
           fit: "{{ 'contain' if inset else picture_fit|default('cover') }}", focus: [50%, "{{ picture_focus|default('40%') }}"], missing: placeholder}
        # The scene's height is rounded up, so that many cards share one drawing.
        - {type: group, if: has_art < 2, decor: true, view: ["{{ (wide / u)|round(1) }}", "{{ 4 * ceil([high / u, 12]|max / 4) }}"], fit: cover,
           children: [{type: use, layout: card-scene, dimensions: [w, h]}]}
    - {style: theme-part, layout: card-window}
    - type: group
      if: disc
      box: ["{{ (wide - disc) / 2 }}", "{{ (high - disc) / 2 }}", "{{ disc }}", "{{ disc }}"]
      children:
        - {style: theme-part, if: has_art, layout: card-halo}
        - {style: [theme-part, card-ornament], layout: card-ornament}
        - {type: icon, style: card-icon, if: has_art, name: "{{ icon or symbol }}"}
