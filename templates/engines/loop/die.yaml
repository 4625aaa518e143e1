- {type: ellipse, if: middle, box: [40%, 40%, 20%, 20%], fill: ink}
- type: group
  if: rising
  children:
    - {type: ellipse, box: [66%, 14%, 20%, 20%], fill: ink}
    - {type: ellipse, box: [14%, 66%, 20%, 20%], fill: ink}
- type: group
  if: falling
  children:
    - {type: ellipse, box: [14%, 14%, 20%, 20%], fill: ink}
    - {type: ellipse, box: [66%, 66%, 20%, 20%], fill: ink}
- type: group
  if: level
  children:
    - {type: ellipse, box: [14%, 40%, 20%, 20%], fill: ink}
    - {type: ellipse, box: [66%, 40%, 20%, 20%], fill: ink}
