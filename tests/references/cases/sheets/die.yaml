# Six rows make the net of a die.
title: Example
print: {paper: a6}
components:
  dice:
    size: 20 x 20
    fold: die
    rows: [{value: 1}, {value: 2}, {value: 3}, {value: 4}, {value: 5}, {value: 6}]
    front: front.yaml
