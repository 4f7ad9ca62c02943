"""Keeping the data folder whole for years: backups, pruning, and the alarm when nothing can be stored."""
