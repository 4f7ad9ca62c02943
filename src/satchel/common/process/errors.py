"""The error that ends a command."""


class SetupError(Exception):
    """Something that whoever runs the machine has to mend. The text is printed as it is, with no traceback."""
