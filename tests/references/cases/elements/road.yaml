# Hex tiles whose roads and rivers meet, however they are turned.
format: 1
components:
  tiles:
    size: 30 x 26
    shape: hex
    rows:
      - {road: n s}
      - {road: n se, river: nw s}
      - {road: n se sw}
    front:
      - {type: rect, fill: "#9ccb83", bleed: true}
      - {type: road, kind: river, sides: "{{ river }}"}
      - {type: road, sides: "{{ road }}"}
