"""Two-player podkidnoy Durak. The commands and formats are public; these modules are not."""

__version__ = "1.0.0"
