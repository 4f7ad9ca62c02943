"""What the running process gives every part: time, network, tasks and shared state."""
