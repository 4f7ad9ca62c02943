"""Formulas and tables as a picture for a phone, drawn in a process of its own."""
