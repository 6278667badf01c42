"""The course: lessons as data files, the figures that they quote, and a student's progress."""
