"""The screen and dialogs of Yıldızlar."""
