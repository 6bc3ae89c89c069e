"""The database that scores, tables and circles share."""
