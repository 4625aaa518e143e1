"""Print-and-play board game kits from YAML."""
