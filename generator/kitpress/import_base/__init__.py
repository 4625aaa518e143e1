"""What every importer shares: its options, the sheets of a file, and the roles of columns."""
