"""Turning what people type into values: names, `who`, durations, stats and tables. Also autocomplete."""
