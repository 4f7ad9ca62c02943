"""Preparing for an exam: a diagnosis, lessons, reviews of what he missed, and a mock exam on its eve."""
