"""Loopback servers that play the outside services. Written from their documentation, not from live use."""
