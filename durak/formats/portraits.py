"""The portraits that a person can choose. Each is a file in web/art/portraits."""

PORTRAITS = ("player", "ushanka", "granny", "sailor", "wreath", "cosmonaut", "grandad", "student")
