"""What can go wrong with storage, in words for whoever has to mend it."""


class StoreError(Exception):
    """The database cannot be used just now. Nothing was changed."""


class UnreadableDocument(Exception):
    """A saved or exported game cannot be decoded. The message names the place."""
