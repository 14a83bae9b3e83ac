"""A Card as Discord shows it, and getting it there: embeds, controls, forms, size limits and retries."""
