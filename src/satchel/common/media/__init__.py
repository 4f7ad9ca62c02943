"""Documents, pictures and charts. Read documents through `documents`, which runs the parsers in another process."""

from pathlib import Path

MATHS_FONT = Path(__file__).with_name("DejaVuSans.ttf")  # it has the signs of maths; its licence lies beside it
