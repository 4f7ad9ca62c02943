"""Planning courses and building their lessons, with code between the model and the pupil."""
