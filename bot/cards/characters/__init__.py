"""Cards for characters, their notes and their zones."""
