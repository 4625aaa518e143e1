# A card's type, after its symbol.
- {style: theme-part, layout: card-ribbon}
- {type: text, style: card-type, box: [7%, 0, 86%, 100%], markup: true,
   text: "{% set sign = symbol ~ '' %}{{ ':' ~ sign ~ ': ' if sign else '' }}{{ type }}"}
