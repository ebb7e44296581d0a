"""The `dice` command: the only code that knows Typer."""
