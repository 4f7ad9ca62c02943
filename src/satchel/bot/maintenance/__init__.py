"""Keeping the data folder whole for years: backups, restoring, pruning, and the alarm when nothing can be stored."""
