"""The tutor: lessons that are built ahead and stored, so that he never waits for a model in the middle of one."""
