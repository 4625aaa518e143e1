- type: page
  src: "original.pdf#1"
  children:
    - type: text
      text: How to play
      style: text-1
      box: [10.58, 6.92, 70.59, 8.13]
      replaces: [10.58, 8.11, 39.6, 7.06]
      align: left
      valign: middle
      line_height: 1.15
    - type: text
      text: Shuffle the cards and deal five of them to each player at the table.
      style: text-2
      box: [10.58, 31.48, 84.01, 27.16]
      replaces: [10.58, 32.37, 70.54, 8.82]
      align: left
      line_height: 1.27
    - type: text
      text: The youngest player begins.
      style: text-2
      box: [10.58, 59.93, 70.59, 18.26]
      replaces: [10.58, 60.59, 48.75, 3.88]
      align: left
      line_height: 1.15
