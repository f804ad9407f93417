"""Class lists: bytes or pasted text in, names out."""
