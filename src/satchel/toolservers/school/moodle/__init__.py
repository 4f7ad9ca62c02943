"""Moodle, read-only through the web service of its app: files of his courses, and assignments as homework."""
