"""Password hashes, one at a time in each process, so that a crowd signing in leaves room for moves."""

import threading

from django.contrib.auth import hashers

_turn = threading.Lock()


class Argon2(hashers.Argon2PasswordHasher):
    # One of OWASP's equivalent settings. Their 19 MiB would stay with each thread that ever hashed,
    # because glibc is only sure to hand a block back when it is over 32 MiB.
    memory_cost = 46 * 1024
    time_cost = 1
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        with _turn:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _turn:
            return super().verify(password, encoded)


class Pbkdf2(hashers.PBKDF2PasswordHasher):
    """Release 0.1.0's hashes. Each is replaced when its password is next typed."""

    def verify(self, password: str, encoded: str) -> bool:
        with _turn:
            return super().verify(password, encoded)
