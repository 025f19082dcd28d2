"""The screen and dialogs of Hanoi Kuleleri."""
