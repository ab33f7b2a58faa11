"""All that outlives the page: games, the bin, backups and settings."""
