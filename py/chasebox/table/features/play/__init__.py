"""Playing a game that is saved on this device."""
