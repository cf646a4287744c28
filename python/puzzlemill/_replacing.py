import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def replacing(path: bytes) -> Iterator[bytes]:
    """Gives the path of a new file, which takes the place of `path` once it is whole."""
    folder, name = os.path.split(os.path.realpath(path))
    target = os.path.join(folder, name)
    # The ending chooses a compression.
    ending = os.path.splitext(path)[1]
    draft = os.path.join(folder, b".puzzlemill-" + uuid.uuid4().hex.encode() + ending)
    try:
        open(draft, "xb").close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fsdecode(path)) from None
    try:
        if os.path.exists(target):
            shutil.copymode(target, draft)
        yield draft
        os.replace(draft, target)
    except BaseException:
        os.unlink(draft)
        raise
