"""Read aloud: a button that turns what a card says into a voice message."""
