"""Watching a journey: "leave now", and a word whenever what he must do has changed."""
