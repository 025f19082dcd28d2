"""A class's results: the codes on a pupil's card, and the teacher's table."""
