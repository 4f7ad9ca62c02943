"""Memory in the conversation: his profile and what it recalls go into each private prompt."""

from satchel.toolservers.memory.profile.policy import RecallWithProfile

POLICIES = [RecallWithProfile]
