# A computed column, a filter and an order.
tables:
  cards:
    - {name: Wolf, type: Beast, attack: 3, defence: 1}
    - {name: Storm, type: Event}
    - {name: Dragon, type: Beast, attack: 7, defence: 5}
    - {name: Bear, type: Beast, attack: 2, defence: 2}
components:
  beasts:
    size: 34 x 30
    rows:
      table: cards
      add: {power: "attack + defence"}
      where: "type == 'Beast'"
      sort: [-power, name]
    front:
      - {type: text, box: [2, 3, 30, 16], text: "{{ power }}", size: 32, bold: true, align: center}
      - {type: text, box: [2, 20, 30, 7], text: "{{ name }}", align: center}
