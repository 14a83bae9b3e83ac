"""A game as plain data. These classes, with their defaults and bounds, are the saved format."""
