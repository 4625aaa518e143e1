"""Changes a value in a YAML, CSV, PO or text file, and leaves every other byte as it is."""
