"""The workshop: choosing house rules, painting a board, checking its balance and sending it."""
