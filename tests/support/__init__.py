"""What the tests share: the real process, stand-ins for outside services, and ready-made data."""
