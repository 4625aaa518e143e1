"""The routes engine: players claim paths between places with cards, to complete tickets."""
