"""Imports a rulebook from Markdown, Word or plain text."""
