import numpy as np
import pandas as pd
import pytest

from samples import street


@pytest.fixture
def videos():
    """Three videos that differ, with their rows mixed."""
    parts = [street(12 + 5 * k).assign(video=name) for k, name in enumerate(["a", "b", "c"])]
    table = pd.concat(parts).sample(frac=1, random_state=0, ignore_index=True)
    return table.assign(serial=np.arange(len(table)))


@pytest.fixture(scope="module")
def scheduler():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        yield cluster.scheduler_address


@pytest.fixture(scope="module")
def tiny_detector(tmp_path_factory):
    """The folder of a real transformers detector with seeded random weights."""
    import torch
    from transformers import YolosConfig, YolosForObjectDetection, YolosImageProcessor

    torch.manual_seed(0)
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
    folder = tmp_path_factory.mktemp("detector")
    YolosForObjectDetection(YolosConfig(**sizes, image_size=[64, 64], num_detection_tokens=3)).save_pretrained(folder)
    YolosImageProcessor().save_pretrained(folder)
    return folder
