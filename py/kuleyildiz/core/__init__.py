"""What both games share. The clock source and the store are passed in."""
