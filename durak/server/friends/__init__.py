"""Tables and circles for friends."""
