"""Fights, run by code: a press is a whole turn, the foes play themselves, and the model narrates once a round."""
