"""Small interactive exercises that a model wrote, and the page that keeps them shut in."""
