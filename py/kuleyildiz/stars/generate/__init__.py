"""New boards, and the daily schedule."""
