"""Courses at the same hour, and which of them he takes. His answer is stored as the courses that are hidden."""
