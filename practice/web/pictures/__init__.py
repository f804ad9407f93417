"""The pictures that explain a sum to a child who cannot read."""
