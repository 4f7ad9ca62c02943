"""Its step in the guided set-up."""

from satchel.toolservers.memory.recall.setup import embedding_model

STEPS = [embedding_model]
