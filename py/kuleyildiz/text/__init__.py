"""Turns typed reasons into words. Each language is a folder of JSON files."""
