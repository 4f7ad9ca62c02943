"""The wiring, and the ways in and out."""
