import practice  # noqa: F401  It serves this package's old names too.
