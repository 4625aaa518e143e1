# In an SVG file, an id beats classes, a class beats a tag, and `style` beats all: four green squares.
- {type: image, box: [4, 4, 52, 22], src: art/styles.svg}
