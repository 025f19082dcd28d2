"""What each screen says and allows, decided without a browser. `web` only draws it."""
