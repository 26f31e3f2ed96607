"""Ids that buttons carry."""

import secrets


def new_id() -> int:
    """Random, since a sequence starts over when a backup is restored, and old buttons would fit new rows.

    JavaScript's numbers are exact up to 53 bits.
    """
    return 1 + secrets.randbits(52)
