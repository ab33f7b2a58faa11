"""What crosses between devices: pairing codes and messages. Every reader here trusts nothing."""
