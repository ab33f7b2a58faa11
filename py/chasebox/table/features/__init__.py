"""One folder a feature. They meet only through addresses and the rooms below them."""
