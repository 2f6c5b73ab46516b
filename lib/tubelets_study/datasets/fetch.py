"""Fill `data/` and check it against `data.dvc`. `make data` runs this."""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

import yaml

from tubelets.errors import InputError

GITHUB = "https://github.com"


def fill(root: Path, archives: Path | None = None, host: str = GITHUB) -> None:
    """Make `root/data` from a folder of archives or from the pinned sources. One that exists is only checked."""
    data = root / "data"
    expected = yaml.safe_load((root / "data.dvc").read_bytes())["outs"][0]["md5"]
    if data.exists():
        if folder_hash(data) != expected:
            raise InputError(f"{data} differs from data.dvc: move it away, or run `dvc add data` to accept it")
        return
    (root / "work").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root / "work") as scratch:
        draft = Path(scratch) / "data"
        if archives:
            _unpack(archives, draft)
        else:
            for name, source in yaml.safe_load((root / "benchmarks" / "sources.yaml").read_bytes()).items():
                print(f"Fetching from {name}", flush=True)
                _download(f"{host}/{name}", source, Path(scratch) / "clones" / name, draft)
        if folder_hash(draft) != expected:
            raise InputError(f"the data from {archives or host} differ from data.dvc, so data/ was not made")
        draft.rename(data)


def folder_hash(folder: Path) -> str:
    """DVC's hash of a folder. `dvc status` cannot tell a wrong folder from one that is not yet in its cache."""
    files = sorted((file.relative_to(folder).as_posix(), file) for file in folder.rglob("*") if file.is_file())
    listing = [{"md5": hashlib.md5(file.read_bytes()).hexdigest(), "relpath": name} for name, file in files]
    return hashlib.md5(json.dumps(listing).encode()).hexdigest() + ".dir"


def _unpack(archives: Path, target: Path) -> None:
    if sys.version_info < (3, 11, 4):  # the tool itself also runs on earlier ones, such as Debian 12's
        raise InputError("unpacking archives safely needs Python 3.11.4 or later")
    files = sorted(archives.glob("*.tar*"))
    if not files:
        raise InputError(f"{archives} holds no .tar archives")
    for file in files:
        try:
            with tarfile.open(file) as archive:
                archive.extractall(target, filter="data")
        except (tarfile.TarError, EOFError) as error:
            raise InputError(f"{file}: damaged archive") from error


def _download(url: str, source: dict[str, Any], clone: Path, target: Path) -> None:
    """Fetch the commit's listing, and then only the files that are wanted."""

    def git(*arguments: str) -> str:
        done = subprocess.run(["git", "-C", clone, *arguments], capture_output=True, encoding="utf-8")
        if done.returncode:
            raise InputError(f"{url}: {' '.join(done.stderr.split())}")
        return done.stdout

    clone.mkdir(parents=True)
    git("init", "--quiet", "--template=")
    git("remote", "add", "origin", url)
    git("fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", source["commit"])
    wanted = {}
    for entry in source["files"]:
        for path in git("ls-tree", "-r", "-z", "--name-only", "FETCH_HEAD", "--", entry["from"]).split("\0")[:-1]:
            below = path.removeprefix(entry["from"]).lstrip("/")
            if re.search(entry.get("only", ""), below):
                wanted[path] = target / entry["to"] / below
    info = clone / ".git" / "info"
    info.mkdir(exist_ok=True)
    (info / "attributes").write_text("* -text -filter -ident\n")  # byte for byte, whatever the line endings
    patterns = ("/" + re.sub(r"([][*?\\ ])", r"\\\1", path) + "\n" for path in wanted)
    (info / "sparse-checkout").write_text("".join(patterns), encoding="utf-8")
    git("-c", "core.sparseCheckout=true", "-c", "core.sparseCheckoutCone=false", "checkout", "--quiet", "FETCH_HEAD")
    for path, destination in wanted.items():
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(clone / path, destination)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--archives", type=Path, help="a folder of archives, in place of the public sources")
    try:
        fill(Path.cwd(), parser.parse_args().archives)
    except InputError as error:
        sys.exit(f"error: {error}")
