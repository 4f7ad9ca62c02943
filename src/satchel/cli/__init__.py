"""What runs at the machine itself: the terminal chat, the guided set-up, the doctor and the other commands."""
