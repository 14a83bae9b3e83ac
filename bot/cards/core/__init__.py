"""The Card, the Writer that builds one, and the phrases that many cards share."""
