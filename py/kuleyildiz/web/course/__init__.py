"""The screens of the course: the path, and a stage or a drill."""
