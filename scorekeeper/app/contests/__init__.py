"""What the `contest` commands do."""
