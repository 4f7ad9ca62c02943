"""From a clean figure to a picture. It is drawn in a process of its own, which can be stopped and keeps no memory."""

import subprocess
import sys
from pathlib import Path

from satchel.common.media import MATHS_FONT
from satchel.toolservers.tutor.figures.cleaning import clean

WORKER = Path(__file__).with_name("worker.py")
MAX_SECONDS = 20  # of a busy machine; the worker has a tighter limit on its own time


def render(svg: str) -> bytes:
    """A PNG on white. This blocks."""
    command, figure = [sys.executable, "-P", str(WORKER), str(MATHS_FONT)], clean(svg).encode()
    try:
        done = subprocess.run(command, input=figure, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise ValueError("the figure takes too long to draw") from None
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2] if done.returncode > 0 else ""
        raise ValueError(f"the figure cannot be drawn: {cause or 'it takes too much time or memory'}")
    return done.stdout
