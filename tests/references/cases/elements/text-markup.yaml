# Bold, italic and icons within text.
- {type: text, box: [4, 5, 52, 8], text: "Deal **2** :bolt: to *each* foe.", markup: true}
- {type: text, box: [4, 17, 52, 8], text: Pay 3 Wood., markup: true, replace: {Wood: ":wood:"}}
