"""Invitations, and what guards adults' sign-in."""
