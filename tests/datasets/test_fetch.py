"""The download, against git repositories on disk that stand in for the public ones."""

import subprocess
import sys
import tarfile

import pytest
import yaml

from samples import refused, saved
from tubelets_study.datasets.fetch import fill

UPSTREAM = {
    "set/无 [a]/0001.txt": b"1,2\r\n",
    "set/无 [a]/0002.txt": b"unwanted",
    "set/b/0001.txt": b"3",
    "list.csv": b"4",
}
WANTED = {"cars/无 [a]/0001.txt": b"1,2\r\n", "cars/b/0001.txt": b"3", "index.csv": b"4"}


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def upstream(tmp_path_factory):
    """A folder with the repository, an archive, sources.yaml, and the data.dvc that DVC itself writes."""
    folder = tmp_path_factory.mktemp("upstream")
    repository = folder / "owner" / "name"

    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.check_output(["git", *identity, *arguments], cwd=repository, text=True).strip()

    for name, content in UPSTREAM.items():
        saved(repository / name, content)
    saved(repository / ".gitattributes", "*.csv eol=crlf\n")
    for command in ["init -q", "config uploadpack.allowFilter true", "add .", "commit -qm first"]:
        git(*command.split())
    files = [{"from": "set", "to": "cars", "only": "0001"}, {"from": "list.csv", "to": "index.csv"}]
    saved(folder / "sources.yaml", yaml.safe_dump({"owner/name": {"commit": git("rev-parse", "HEAD"), "files": files}}))
    saved(repository / "list.csv", "changed since")
    git("commit", "-qam", "second")

    for name, content in WANTED.items():
        saved(folder / "data" / name, content)
    with tarfile.open(folder / "all.tar.xz", "w:xz") as archive:
        archive.add(folder / "data", ".")
    saved(folder / ".dvc" / "config", "[core]\nno_scm = True\nanalytics = false\ncheck_update = false\n")
    subprocess.run([sys.executable, "-m", "dvc", "add", "-q", "data"], cwd=folder, check=True)
    return folder


@pytest.fixture
def project(tmp_path, upstream):
    saved(tmp_path / "data.dvc", (upstream / "data.dvc").read_bytes())
    saved(tmp_path / "benchmarks" / "sources.yaml", (upstream / "sources.yaml").read_bytes())
    return tmp_path


@pytest.mark.parametrize("from_archives", [False, True])
def test_the_pinned_files_arrive_byte_for_byte(project, upstream, from_archives):
    fill(project, upstream if from_archives else None, upstream.as_uri())
    assert contents(project / "data") == WANTED


def test_changed_data_is_reported_and_left_alone(project, upstream):
    fill(project, upstream)
    saved(project / "data" / "index.csv", "mine")
    with refused("differs from data.dvc"):
        fill(project, upstream)
    assert (project / "data" / "index.csv").read_text() == "mine"


def test_a_failed_or_wrong_download_leaves_no_data(project, upstream):
    with refused("owner/name"):
        fill(project, host=(upstream / "gone").as_uri())
    saved(project / "data.dvc", "outs: [{md5: other.dir}]")
    with refused("differ from data.dvc"):
        fill(project, upstream)
    assert not (project / "data").exists()
