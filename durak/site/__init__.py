"""Building the static site, and serving it. Building needs only the standard library and Node."""
