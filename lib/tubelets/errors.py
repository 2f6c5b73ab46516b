"""The error that users can act on."""


class InputError(ValueError):
    """A file, table or setting is unusable. The message is one line that names it and the cause."""
