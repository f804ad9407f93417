"""Date formats for English, where they differ from Django's own."""
