"""What runs at the machine itself: the terminal chat, the guided set-up and the doctor."""
