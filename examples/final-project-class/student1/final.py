"""A first sketch of Catch."""

print("Nothing to play yet.")
