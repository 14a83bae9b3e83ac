"""The one way in. It checks who may use a command, plays it, words the result and saves it."""
