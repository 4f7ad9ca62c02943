"""A model's SVG: `clean` it before it is stored, and `render` it for the chat. Both name the cause in a ValueError."""

from satchel.toolservers.tutor.figures.cleaning import clean
from satchel.toolservers.tutor.figures.rendering import render

__all__ = ["clean", "render"]
