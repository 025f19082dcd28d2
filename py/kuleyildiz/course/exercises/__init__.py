"""The rules for playing each kind of task: what is right, and the pictures that say why."""
