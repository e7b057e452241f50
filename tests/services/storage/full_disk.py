"""A disk with no room for the small files."""

import errno
import os
from unittest.mock import patch

NO_ROOM = os.strerror(errno.ENOSPC)


def full_disk():
    """As on ext4, where it is the sync that finds out."""
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, NO_ROOM))
