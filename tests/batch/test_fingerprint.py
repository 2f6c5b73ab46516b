import pytest

from samples import saved
from tubelets.batch.fingerprint import code_fingerprint


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("boxes.py", True),
        ("models/linker.json", True),
        ("models/warning-signs/cascade.xml", True),
        ("models/__pycache__/network.nbi", False),
        ("models/.DS_Store", False),
    ],
)
def test_the_code_is_its_source_and_every_shipped_model(tmp_path, monkeypatch, name, counts):
    monkeypatch.setattr("tubelets.batch.fingerprint.PACKAGE", tmp_path)
    saved(tmp_path / name, "before")
    before = code_fingerprint()
    saved(tmp_path / name, "after")
    assert (code_fingerprint() != before) == counts
