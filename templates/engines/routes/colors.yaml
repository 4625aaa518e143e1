# The usual colours of wagon cards. A game's `palette` and `board.symbols` come first.
red: {name: Red, color: "#d8382f", symbol: heart}
orange: {name: Orange, color: "#f28c22", symbol: triangle}
yellow: {name: Yellow, color: "#fbd531", symbol: star}
green: {name: Green, color: "#3d9b4a", symbol: leaf}
blue: {name: Blue, color: "#2a79cf", symbol: drop}
purple: {name: Purple, color: "#9350b3", symbol: moon}
black: {name: Black, color: "#2e2c30", symbol: square}
white: {name: White, color: "#ffffff", symbol: circle}
pink: {name: Pink, color: "#f59ac0", symbol: diamond}
brown: {name: Brown, color: "#8a5a34", symbol: hexagon}
