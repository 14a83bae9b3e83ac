"""The rules of both games. Nothing here does I/O, reads the clock, or rolls dice other than the draft's own."""
