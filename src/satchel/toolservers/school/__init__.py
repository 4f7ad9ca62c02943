"""The school: timetable, exams, and the files in its cloud."""
