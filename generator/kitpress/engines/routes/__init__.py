"""Route-building games: claim paths between places with cards, to complete tickets."""
