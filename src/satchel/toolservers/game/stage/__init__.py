"""Voices and pictures. The tools order them, and the studio makes them while the story goes on."""
