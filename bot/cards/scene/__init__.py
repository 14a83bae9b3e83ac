"""Cards that both games share during play: time, turns, conditions, dice and what is still due."""
