"""The names of icons: searching them by word, and those that come from Iconify."""
