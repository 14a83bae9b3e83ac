"""Making, changing, importing, hiding and moving characters, in either game."""
