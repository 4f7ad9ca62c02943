"""The game master. The model narrates, and code keeps the truth."""
