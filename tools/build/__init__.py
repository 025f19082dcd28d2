"""Turns the checkout into a static site: `python -m tools.build [OUT_DIR]`."""
