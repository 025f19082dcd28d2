"""The presenters of Yıldızlar."""
