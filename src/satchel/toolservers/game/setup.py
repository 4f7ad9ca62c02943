"""Its step in the guided set-up."""

from satchel.toolservers.game.stage.setup import voices_and_pictures

STEPS = [voices_and_pictures]
