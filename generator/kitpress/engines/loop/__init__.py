"""The loop engine: a dice race on a track that each side lays, tile by tile, until it closes."""
