"""School maths as people type it: read into a tree here, and handed to SymPy in a process of its own."""
