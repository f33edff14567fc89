"""Writes a file so that a kill, a full disk or a second writer never leaves half of one."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path, durable: bool = True) -> Iterator[Path]:
    """Give a path of the same name to write to. It replaces `path` if the block ends well.

    A `durable` file reaches the disk first, so that a power cut leaves the old one or the new.
    """
    if path.is_char_device() or path.is_fifo():  # such as /dev/stdout
        yield path
        return
    path = path.resolve() if path.is_symlink() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=path.parent) as scratch:
        partial = Path(scratch, path.name)
        yield partial
        if durable:
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
        partial.replace(path)
