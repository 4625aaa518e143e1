# Each script finds its font and its direction.
- {type: text, box: [4, 3, 52, 7], text: Żółw Дракон Δράκος}
- {type: text, box: [4, 10, 52, 9], text: اسحب 3 بطاقات}
- {type: text, box: [4, 20, 52, 7], text: カードを二枚引く。}
