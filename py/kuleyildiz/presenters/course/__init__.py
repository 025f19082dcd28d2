"""What the path, a stage and a drill say and allow."""
