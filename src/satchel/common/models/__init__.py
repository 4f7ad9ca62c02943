"""Language and speech models."""
