"""One technique a module. Each has a `steps` that finds its steps in a position."""
