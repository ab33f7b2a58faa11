"""Decipher: a card-driven street chase with secret hands."""
