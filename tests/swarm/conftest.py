import numpy as np
import pytest


@pytest.fixture(scope="session")
def triangle():
    """A warning sign's outline, with its corners cut."""
    return np.array([[0.45, 0], [0.55, 0], [1, 0.89], [0.97, 1], [0.03, 1], [0, 0.89]])
