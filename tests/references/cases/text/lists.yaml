# Hanging bullets and numbers, and a list within a list.
- type: text
  box: [4, 3, 52, 25]
  size: 9
  lists: true
  text: |
    1. Draw two cards, and show them to everyone.
    2. Choose one:
      - keep both
      - pass one to the player on your left
