"""The command line. It is not shipped to the browser."""
