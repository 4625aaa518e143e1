"""The pipeline: load, check, build. `pipeline.py` tells it from top to bottom."""
