"""Making a set, and playing one."""
