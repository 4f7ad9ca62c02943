"""Lessons, free days, exams and the homework that teachers enter."""
