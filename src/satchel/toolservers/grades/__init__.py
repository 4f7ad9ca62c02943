"""His grade book."""
