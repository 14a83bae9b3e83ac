"""What both games share during play: the clock, turns, combat, rolls, damage and conditions."""
