"""The only code that touches PyScript and the browser's own objects."""
