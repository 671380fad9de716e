"""The log that copies share."""

from random import Random

from breakroom.engine.trail import Trail


def test_forks_behave_like_copied_lists():
    rng, pairs = Random(1), [(Trail([0, 1]), [0, 1])]
    for item in range(2, 400):
        trail, plain = rng.choice(pairs[-8:])
        if rng.random() < 0.3:
            pairs.append((trail.fork(), list(plain)))
        else:
            trail.append(item)
            plain.append(item)
    for trail, plain in pairs:
        assert len(trail) == len(plain)
        for start in range(len(plain) + 2):
            assert trail.since(start) == plain[start:]


def test_a_fork_of_an_empty_trail_sees_nothing_added_later():
    trail = Trail()
    fork = trail.fork()
    trail.append("a")
    fork.append("b")
    assert (trail.since(0), fork.since(0)) == (["a"], ["b"])


def test_a_long_line_of_forks_can_be_read():
    trail = Trail()
    for item in range(5000):
        trail = trail.fork()
        trail.append(item)
    assert trail.since(0) == list(range(5000))
