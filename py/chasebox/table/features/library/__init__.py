"""My games, the bin, and opening links, records and backups."""
