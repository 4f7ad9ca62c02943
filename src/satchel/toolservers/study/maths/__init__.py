"""The weekly maths problem."""
