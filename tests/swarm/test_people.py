import cv2
import numpy as np
from skimage import data

from notebooks import definitions


def test_each_window_keeps_its_own_score_on_many_threads():
    find_people = definitions("swarm/06-track-people").find_people
    image, threads = np.ascontiguousarray(data.astronaut()[::3, ::3]), cv2.getNumThreads()
    cv2.setNumThreads(8)
    try:
        runs = [np.column_stack(find_people(image, -3)) for _ in range(300)]
        assert cv2.getNumThreads() == 8
    finally:
        cv2.setNumThreads(threads)
    assert len(runs[0]) > 100 and all(np.array_equal(run, runs[0]) for run in runs)
