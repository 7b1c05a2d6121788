import pytest
from fuzzing import SEEDS, TARGETS, scratch, survives
from hypothesis import given, settings
from hypothesis import strategies as st

SCRAPS = st.binary(max_size=6) | st.text('абқ=-:#,;"{}[]/.\n\t 0129²\x1b\u0301\u2028', max_size=6).map(str.encode)


@pytest.fixture(scope="module", autouse=True)
def _clear_up():
    yield
    scratch().cleanup()


@st.composite
def damaged(draw, seeds):
    data = draw(st.sampled_from(seeds)).encode()
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(SCRAPS) + data[at + draw(st.integers(0, 4)) :]
    return data


@pytest.mark.parametrize("name", TARGETS)
def test_the_seeds_are_sound_input(name):
    for seed in SEEDS[TARGETS[name]]:
        TARGETS[name](seed.encode())


@pytest.mark.parametrize("name", TARGETS)
@settings(max_examples=150)
@given(data=st.data())
def test_damaged_input_is_read_or_refused_and_never_a_crash(name, data):
    survives(TARGETS[name], data.draw(damaged(SEEDS[TARGETS[name]])))
