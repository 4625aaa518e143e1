"""The pipeline from a game folder to a kit. Start reading at `pipeline.py` and `document.py`."""
