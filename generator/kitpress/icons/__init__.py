"""Draws emoji as icons, finds icons by word, and names those that come from Iconify."""
