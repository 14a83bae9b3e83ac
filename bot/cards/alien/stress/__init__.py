"""Cards for ALIEN's stress, panic, skill rolls and trauma."""
