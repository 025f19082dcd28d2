"""The keys that the various presenters' remotes send."""

BACK_KEYS = ("pageup", "arrowleft", "arrowup")
FORWARD_KEYS = ("pagedown", "arrowright", "arrowdown")
WALKTHROUGH_KEYS = (".", "c", "ç")
"""The full stop comes from a remote's button for a blank screen."""
