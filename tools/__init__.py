"""What builds, hosts and measures the site. None of it is shipped."""
