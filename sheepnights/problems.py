class Problem(Exception):
    """Something that the operator can put right. The command prints it as one line, and fails."""
