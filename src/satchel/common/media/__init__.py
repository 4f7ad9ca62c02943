"""Documents, pictures and charts. Read documents through `documents`, which runs the parsers in another process."""
