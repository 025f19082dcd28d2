"""The live wall and its dialogs."""
