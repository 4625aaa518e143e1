"""Makes a game folder from a user's own spreadsheets and pictures."""
