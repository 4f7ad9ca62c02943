"""The rules, the heroes and their fights."""
