- {type: ellipse, if: pips % 2, box: [40%, 40%, 20%, 20%], fill: ink}
- type: group
  if: pips >= 2
  children:
    - {type: ellipse, box: [66%, 14%, 20%, 20%], fill: ink}
    - {type: ellipse, box: [14%, 66%, 20%, 20%], fill: ink}
- type: group
  if: pips >= 4
  children:
    - {type: ellipse, box: [14%, 14%, 20%, 20%], fill: ink}
    - {type: ellipse, box: [66%, 66%, 20%, 20%], fill: ink}
- type: group
  if: pips == 6
  children:
    - {type: ellipse, box: [14%, 40%, 20%, 20%], fill: ink}
    - {type: ellipse, box: [66%, 40%, 20%, 20%], fill: ink}
