# The light behind a painted icon.
- {type: ellipse, repeat: 3, fill: "{{ tint|lighten(80) }}", opacity: 0.2, box: ["{{ 3 + 8 * index }}%", "{{ 3 + 8 * index }}%", "{{ 94 - 16 * index }}%", "{{ 94 - 16 * index }}%"]}
