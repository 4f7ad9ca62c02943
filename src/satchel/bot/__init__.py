"""The wiring, and the ways in and out."""

import sys

# httpx loads its own command line whenever rich is installed. It does without, and that saves 4 MiB.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
