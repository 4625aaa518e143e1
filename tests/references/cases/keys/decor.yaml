# Low ink leaves out the background, and keeps the star.
# case: {options: {ink: low}}
- {type: rect, fill: navy, decor: true}
- {type: icon, box: [20, 5, 20, 20], name: star, color: tomato}
