"""The full-screen table. Only this package imports Textual."""
