"""Yıldızlar: one-star Star Battle."""
