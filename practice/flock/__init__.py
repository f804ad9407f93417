"""A child's flock: what brings a sheep, how it looks, and what a gift holds."""
