# A round or square token of about 15 mm or more. It reads `icon`, `value`, `label` and `color`.
- style: theme-piece
  layout:
    - {type: rect, style: counter-edge, bleed: true}
    - {type: group, view: [20, 20], children: [{type: use, layout: counter-face}]}
    - type: column
      box: [21%, 20%, 58%, 60%]
      children:
        - {type: icon, if: icon|default, name: "{{ icon|default }}", style: card-value-icon}
        - {type: text, style: card-value, if: value|default is filled, text: "{{ value|default }}", size: "{{ 80 * u }}", min_size: 6, align: center, valign: middle}
        - {type: text, style: card-label, if: label|default, box: [-4%, 0, 108%, "{{ 32 if icon|default or value|default is filled else 100 }}%"], text: "{{ label|default }}",
           bold: true, size: "{{ [(24 if icon|default or value|default is filled else 34) * u, 7]|max }}", min_size: 6, align: center, valign: middle}
