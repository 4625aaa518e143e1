# A grid typed in letters, with an irregular outline and numbers in its cells.
# case: {size: 80 x 52}
- type: grid
  box: [3, 3, 74, 46]
  shape: hex-flat
  names: numbers
  coordinates: cells
  map: |
    - ~ ~ . . -
    ~ ~ . F F .
    ~ . . . F -
  key: {"~": lightblue, F: "#9ccb83"}
