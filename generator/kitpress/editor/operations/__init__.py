"""All that the page can do: typed functions on a game folder, with no HTTP and no threads.

One that takes a `Workspace` only reads, and one that takes an `Edit` changes files. `registry.py`
lists them.
"""
