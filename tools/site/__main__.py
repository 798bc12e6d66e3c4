"""Builds the static site in a folder: `python3 run.py site DIR`."""

import argparse
import shutil
import subprocess
import sys
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site import engine, pages


def build(folder: Path) -> None:
    """Put every file but two under a name made from their contents, so versions cannot mix."""
    with TemporaryDirectory() as scratch:
        files = Path(scratch, "files")
        pages.copy_to(files)
        engine.build_in(files, Path(scratch, "python"))
        hashes = {
            path.relative_to(files).as_posix(): _integrity(path.read_bytes())
            for path in sorted(files.rglob("*"))
            if path.is_file()
        }
        version = f"v-{sha256(repr(hashes).encode()).hexdigest()[:12]}"
        folder.mkdir(parents=True, exist_ok=True)
        for older in folder.glob("v-" + "[0-9a-f]" * 12):
            shutil.rmtree(older)
        shutil.copytree(files, folder / version)
    pages.write_entrances(folder, version, hashes)


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def main() -> None:
    parser = argparse.ArgumentParser("run.py site", description="Build the static site.")
    parser.add_argument("folder", metavar="DIR", type=Path)
    folder = parser.parse_args().folder.expanduser()
    if not (shutil.which("npm") and shutil.which("node")):
        sys.exit("Building the site needs Node.js and npm.")
    is_ours = (folder / pages.SERVICE_WORKER).exists() and any(folder.glob("v-*/engine"))
    if folder.exists() and not (folder.is_dir() and (is_ours or not any(folder.iterdir()))):
        sys.exit(f"{folder} holds something else. Give a new folder, or one with an earlier build.")
    try:
        build(folder)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{Path(error.cmd[0]).name} failed, for the reason above.")
    except OSError as error:
        sys.exit(f"Cannot write {error.filename}: {error.strerror}.")
    print(f"The site is in {folder}. To try it: python3 -m http.server --directory {folder}")


if __name__ == "__main__":
    main()
