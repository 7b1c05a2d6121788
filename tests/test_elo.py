"""The statistics of a match, checked against known values and by simulation."""

from random import Random

import calibration
import pytest

from dilmar.matches import elo


def test_elo():
    assert (elo.elo(0.5), elo.elo(0), elo.elo(1)) == (0, None, None)
    assert elo.elo(elo.expected_score(100)) == pytest.approx(100)
    assert elo.elo(10 / 11) == pytest.approx(400)


@pytest.mark.parametrize(("pairs", "bounds"), [([2, 0, 0, 0, 8], (0.4902, 0.9433)), ([0, 0, 0, 0, 10], (0.7225, 1))])
def test_with_only_double_wins_and_losses_the_interval_is_wilsons(pairs, bounds):
    assert elo.interval(pairs) == pytest.approx(bounds, abs=1e-4)


def test_the_interval_respects_the_pairing():
    """The same wins and losses tell far more when each start word is simply won by the side that it favours."""
    paired, unpaired = (high - low for low, high in map(elo.interval, ([5, 0, 90, 0, 5], [25, 0, 50, 0, 25])))
    assert paired < 0.6 * unpaired


@pytest.mark.parametrize("shape", calibration.SHAPES)
@pytest.mark.parametrize("pairs", [10, 200])
def test_intervals_cover(shape, pairs):
    assert calibration.coverage(calibration.SHAPES[shape], pairs, 2000, Random(1)) >= 0.935


def test_the_sequential_test_keeps_its_error_rates():
    test = elo.Sprt(0, 80, 0.05, 0.05)
    false_h1, false_h0 = calibration.error_rates(test, calibration.SHAPES["even"], 300, Random(1))
    assert 0.01 < false_h1 < 0.08
    assert 0.01 < false_h0 < 0.08
