# Shades of one colour, each with the ink that reads on it.
# case: {dpi: 130}
- type: row
  children:
    - type: group
      repeat:
        - "{{ accent|lighten(70) }}"
        - "{{ accent|lighten(30) }}"
        - "{{ accent|darken(40) }}"
        - "{{ accent|mix('gold', 70) }}"
      children:
        - {type: rect, fill: "{{ item }}"}
        - {type: text, text: Aa, size: 16, color: "{{ item|contrast }}", align: center, valign: middle}
