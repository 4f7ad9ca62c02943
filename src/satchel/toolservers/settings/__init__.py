"""/settings: what he may change himself. Each feature declares its own in its `choices.py`."""
