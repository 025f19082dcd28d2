"""What both games share and nothing stores: history, time, gestures, refusals and sliced work."""
