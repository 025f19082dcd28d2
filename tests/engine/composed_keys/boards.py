KEYS = {"boards.report_{}": ["stars", "crosses", "trail"]}
