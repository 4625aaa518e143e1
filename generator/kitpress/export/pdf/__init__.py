"""Writes scenes as PDF."""
