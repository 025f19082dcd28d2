"""A class's results: what each card reports, how that travels, and the teacher's table."""
