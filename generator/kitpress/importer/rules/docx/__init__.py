"""Reads a Word file (DOCX) as paragraphs, tables and pictures."""
