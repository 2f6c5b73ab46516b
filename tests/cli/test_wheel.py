import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tubelets.models import SHIPPED


def test_the_wheel_ships_the_models_and_needs_no_torch(tmp_path):
    (wheel,) = WheelBuilder(str(Path(__file__).parents[2])).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = archive.read(next(name for name in names if name.endswith("/METADATA"))).decode()
    assert {f"tubelets/models/{file.name}" for file in SHIPPED.iterdir() if file.is_file()} <= set(names)
    required = [line for line in metadata.splitlines() if line.startswith("Requires-Dist") and "extra ==" not in line]
    assert required and not any("torch" in line for line in required)
