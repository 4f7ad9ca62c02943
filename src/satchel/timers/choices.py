"""He chooses what the briefing holds."""

from satchel.common.config.choices import Choice
from satchel.timers.settings import PARTS

CHOICES = [Choice("briefing.parts", options=PARTS, several=True)]
