"""Playing Yıldızlar: marks, the game in progress, records and the streak."""
