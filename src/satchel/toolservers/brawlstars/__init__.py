"""Brawl Stars: his profile, battles and trophies, and the events."""
