"""What every rule is made of: commands, options, the draft, events, dice, refusals, and who may see what."""
