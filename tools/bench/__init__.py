"""Measures the built site: `make bench`, or `make bench ARGS="start input"` for some parts."""
