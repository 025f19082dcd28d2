"""The frame and the dialogs that the screens of both games are built from."""
