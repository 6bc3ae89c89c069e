"""What is read from outside and written for it: records, bot views, backups and names."""
