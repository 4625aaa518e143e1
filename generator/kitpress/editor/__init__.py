"""The editor in the browser. The preview is its read-only mode.

`operations` holds all that the page can do, `splices` changes files, and `web` serves both.
"""
