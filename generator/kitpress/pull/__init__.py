"""`kitpress pull`: fetches the files that a game names. No other part uses the network."""
