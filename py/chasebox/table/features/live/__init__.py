"""A live table: one device is the referee, and the others join it. Fetched on first use."""
