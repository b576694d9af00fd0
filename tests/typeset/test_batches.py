"""A card that is added, removed or edited has only its neighbours typeset again."""

import random
import statistics

import pytest

from tablepack.typeset.batches import BATCH, batches

FACES = [f"<p>Card {number}</p>" for number in range(400)]


@pytest.mark.parametrize("size", [0, 1, BATCH, BATCH + 1, 400])
def test_every_face_is_in_one_batch_in_order(size):
    cut = batches(FACES[:size])
    assert [face for batch in cut for face in batch] == FACES[:size]
    assert all(1 <= len(batch) <= BATCH for batch in cut)
    assert len(cut) <= max(1, size // 10) + (size == BATCH + 1)


@pytest.mark.parametrize(("added", "removed"), [(1, 0), (0, 1), (1, 1)])
def test_a_change_leaves_the_other_batches_alone(added, removed):
    chance, before, redone = random.Random(1), batches(FACES), []
    for number in range(200):
        at = chance.randrange(len(FACES))
        faces = FACES[:at] + [f"<p>New {number}</p>"] * added + FACES[at + removed :]
        redone.append(sum(len(batch) for batch in batches(faces) if batch not in before))
    assert statistics.mean(redone) <= BATCH
    assert max(redone) <= 4 * BATCH
