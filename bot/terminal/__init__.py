"""Play at the terminal or from a scene file, through the same service as Discord. No code here is for one command."""
