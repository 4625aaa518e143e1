# Texts of natural height. An empty one leaves no gap, and on the last card they shrink together.
components:
  cards:
    size: 45 x 36
    rows:
      - {name: Scout, rule: Draw a card., story: She is back before dawn.}
      - {name: Guard, rule: "", story: Nobody gets past.}
      - name: Wizard
        rule: Look at the top three cards of the deck. Keep one, and put the others back in any order.
        story: He knew that you would say that.
    front:
      - type: column
        box: [4, 3, 37, 30]
        gap: 1.5
        children:
          - {type: text, box: [0, 0, 100%, auto], text: "{{ name }}", size: 14, min_size: 9, bold: true}
          - {type: text, box: [0, 0, 100%, auto], text: "{{ rule }}", min_size: 7}
          - {type: rect, box: [0, 0, 100%, 0.3], fill: accent}
          - {type: text, box: [0, 0, 100%, auto], text: "{{ story }}", italic: true, min_size: 7}
