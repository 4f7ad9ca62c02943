"""Marking written work, and the chapter that he photographs and writes about."""
