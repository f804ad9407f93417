"""Password hashes, one at a time in each process, so that a crowd signing in leaves room for moves."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth import hashers


def _give_way() -> None:
    if sys.platform == "linux":  # elsewhere it would slow the whole process
        os.nice(10)


_hashing = ThreadPoolExecutor(1, initializer=_give_way)


class Argon2(hashers.Argon2PasswordHasher):
    # One of OWASP's equivalent settings. Their 19 MiB would stay with the thread that hashed,
    # because glibc is only sure to hand a block back when it is over 32 MiB.
    memory_cost = 46 * 1024
    time_cost = 1
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _hashing.submit(super().encode, password, salt).result()

    def verify(self, password: str, encoded: str) -> bool:
        return _hashing.submit(super().verify, password, encoded).result()


class Pbkdf2(hashers.PBKDF2PasswordHasher):
    """Release 0.1.0's hashes. Each is replaced when its password is next typed."""

    def verify(self, password: str, encoded: str) -> bool:
        return _hashing.submit(super().verify, password, encoded).result()
