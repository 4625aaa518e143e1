# Terms take their style and icon, as whole words.
styles:
  venom: {color: darkgreen, bold: true}
  trait: {color: "#33477e", italic: true}
glossary:
  - {term: Poison, text: Lose 1 life each turn., style: venom, icon: skull}
  - {term: First strike, text: Deals its damage first., style: trait}
components:
  cards:
    size: 60 x 30
    front:
      - {type: text, box: [4, 4, 52, 22], markup: true,
         text: "First strike. Give a rival Poison. Poisonous frogs are **not** harmed by Poison."}
