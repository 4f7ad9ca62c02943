"""Memory in the conversation: what it recalls goes into each private prompt."""

from satchel.toolservers.memory.chat.recall import Recall

POLICY = Recall
