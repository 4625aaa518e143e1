# Built-in icons, in their own colours or in another.
- {type: icon, box: [4, 7, 16, 16], name: crown}
- {type: icon, box: [22, 7, 16, 16], name: heart, color: tomato}
- {type: icon, box: [40, 7, 16, 16], name: leaf, color: teal}
