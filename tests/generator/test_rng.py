from collections import Counter
from itertools import islice, permutations

from generator.rng import Rng, digest


def test_it_is_splitmix64():
    rng = Rng()
    rng.state = 0
    assert [rng.word(), rng.word()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_seeds_of_different_shape_differ():
    assert len({digest(1, 23), digest(12, 3), digest("1", 23), digest([1, 23])}) == 4


def test_shuffle_gives_every_order_equally():
    rng = Rng("shuffle")
    orders = Counter(tuple(rng.shuffle("abc")) for _ in range(6000))
    assert set(orders) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in orders.values())


def test_rolls_are_even_for_up_to_six_ways():
    rolls = list(islice(Rng("rolls").rolls(), 60_000))
    for ways in range(2, 7):
        counts = Counter(roll % ways for roll in rolls)
        assert all(abs(count * ways / 60_000 - 1) < 0.04 for count in counts.values())
