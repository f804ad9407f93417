"""Echt Schaf results. Memory is kept apart from arithmetic."""
