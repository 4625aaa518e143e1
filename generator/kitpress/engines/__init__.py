"""Rules engines, one for each family of games, and the simulator that plays them."""
