"""The wiring, and the ways in and out."""

import sys

# The Telegram library imports httpx, which would spend 4 MiB on its own command line, since rich is installed.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
