"""Stress, panic, skill rolls, rest and trauma."""
