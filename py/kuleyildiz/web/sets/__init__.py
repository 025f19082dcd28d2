"""A set on the teacher's screen, on paper, on the wall and on the pupil's screen."""
