"""Designs an imported deck: its theme, arrangement, icons and labels."""
