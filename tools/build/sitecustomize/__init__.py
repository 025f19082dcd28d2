"""Pieces of the `sitecustomize` module, which Python runs in the browser before Pyodide's own code.

Each is named after its shortcut. The build joins those that are in use, and never imports them.
"""
