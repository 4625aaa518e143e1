# In a right-to-left language, only the first group measures its boxes from the right.
title: Example
language: ar
components:
  cards:
    size: 40 x 20
    rows: [{id: mirrored, flip: true}, {id: plain, flip: false}]
    front:
      - type: group
        mirror: "{{ flip }}"
        children:
          - {type: icon, box: [3, 5, 10, 10], name: flag, color: tomato}
          - {type: rect, box: [15, 8, 14, 4], fill: navy}
