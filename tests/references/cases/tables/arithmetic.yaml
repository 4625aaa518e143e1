# Sine and cosine place things round a dial.
components:
  dials:
    size: 30
    shape: circle
    rows: {combine: {n: [3, 5, 10]}}
    front:
      - type: icon
        name: star
        repeat: n
        box: ["{{ 13 + 11 * sin(360 * index / n) }}", "{{ 13 - 11 * cos(360 * index / n) }}", 4, 4]
      - {type: text, box: [7, 10, 16, 10], align: center, valign: middle,
         text: "{{ floor(sqrt(n)) }}–{{ ceil(sqrt(n)) }}"}
