"""The one judge of a typed answer, for lessons, the weekly problem and the drill. Start at `judge.py`."""
