"""Makes a game from finished pictures of whole cards: files, folders, a table or a PDF."""
