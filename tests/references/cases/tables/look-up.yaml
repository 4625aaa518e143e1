# A colour and an icon looked up in a named table.
tables:
  clans:
    - {id: sun, name: Sun clan, color: "#b4541a"}
    - {id: moon, name: Moon clan, color: "#33477e"}
components:
  heroes:
    size: 34 x 30
    rows: [{name: Ada, clan: sun}, {name: Bo, clan: moon}, {name: Cy, clan: sun}]
    front:
      - {type: rect, fill: "{{ tables.clans[clan].color }}", bleed: true}
      - {type: icon, box: [12, 3, 10, 10], name: "{{ clan }}", color: white}
      - {type: text, box: [2, 15, 30, 12], align: center, color: white,
         text: "{{ name }}\n{{ tables.clans[clan].name }}"}
