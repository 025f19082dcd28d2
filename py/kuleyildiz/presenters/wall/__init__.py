"""The live wall: a set played by a whole class, or by two teams."""
