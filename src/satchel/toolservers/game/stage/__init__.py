"""Voices and pictures. The tools order them, and a worker makes them while the story goes on."""
