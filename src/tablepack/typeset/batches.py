"""Which faces of a deck are typeset together."""

from collections.abc import Sequence
from zlib import crc32

BATCH = 20
"""The most faces in one job. More would slow the rebuild after an edit; fewer would slow the first."""
_FEWEST = BATCH * 2 // 5


def batches(faces: Sequence[str]) -> list[Sequence[str]]:
    """Cut by the faces' hashes and not by counting, so that a new card leaves other batches alone."""
    hashes = [crc32(face.encode()) for face in faces]

    def cut(start: int, stop: int) -> list[Sequence[str]]:
        if stop - start <= BATCH:
            return [faces[start:stop]]
        middle = min(range(start + _FEWEST, stop - _FEWEST + 1), key=hashes.__getitem__)
        return cut(start, middle) + cut(middle, stop)

    return cut(0, len(faces)) if faces else []
