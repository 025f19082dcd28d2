"""The sky and the tower as SVG. All but `live.py` also runs on CPython, for the build."""
