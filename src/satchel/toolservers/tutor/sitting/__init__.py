"""Sitting a lesson: choosing it, the placement, the questions, and what comes of the results."""
