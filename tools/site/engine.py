"""Gathers Pyodide, the locked wheels and baccarat into a few compressed packs."""

import gzip
import json
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from zipfile import ZipFile

import baccarat
from tools.site import licences

HERE = Path(__file__).parent
PYODIDE = HERE / "node_modules" / "pyodide"

_LOCK = HERE.parent.parent / "requirements" / "site.lock"
_NEVER_RUN = ("tests", "__pycache__", "f2py", "include", "*.pyi", "*.pxd", "*.a", "*.dist-info")
_NOT_IN_THE_ENGINE = shutil.ignore_patterns(
    "cli", "terminal", "web", "static", "kernels", "en-XA", "page.json"
)


def build_in(files: Path, staged: Path) -> None:
    """Write the folders `engine` and `licences`. `staged` is for work."""
    npm = shutil.which("npm") or "npm"
    _run(npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
    _stage(staged)
    licences.copy_to(files / "licences", staged, HERE / "node_modules")
    for unused in [path for pattern in _NEVER_RUN for path in staged.rglob(pattern)]:
        if unused.is_dir():
            shutil.rmtree(unused)
        else:
            unused.unlink(missing_ok=True)
    _run("node", "compile.mjs", str(staged))

    (folder := files / "engine").mkdir()
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        # Some hosts do not know that .mjs is a script.
        shutil.copy(PYODIDE / name, folder / name.replace(".mjs", ".js"))
    contents = {name: _pack(staged, paths) for name, paths in _packs(staged).items()}
    contents["wasm"] = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    sizes = {
        name: (folder / f"{name}.pack").write_bytes(gzip.compress(content, mtime=0))
        for name, content in sorted(contents.items())
    }
    lock = {"info": _pyodides_info(), "packages": {}}
    facts = f"export const SIZES = {json.dumps(sizes)};\nexport const LOCK = {json.dumps(lock)};\n"
    (folder / "built.js").write_text(facts, encoding="utf-8")


def _run(*command: str) -> None:
    subprocess.run(command, cwd=HERE, check=True, stdout=sys.stderr)


def _pyodides_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def _stage(staged: Path) -> None:
    info = _pyodides_info()
    _run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *(f"--target={staged}", "--no-compile", "--no-deps", "--only-binary=:all:"),
        f"--platform=pyemscripten_{info['abi_version']}_wasm32",
        f"--python-version={info['python']}",
        # pip would hold the wheels to the Python that it runs on.
        "--ignore-requires-python",
        *("--require-hashes", "-r", str(_LOCK)),
    )
    shutil.rmtree(staged / "bin", ignore_errors=True)
    with ZipFile(PYODIDE / "python_stdlib.zip") as library:
        library.extractall(staged)
    shutil.copytree(Path(baccarat.__file__).parent, staged / "baccarat", ignore=_NOT_IN_THE_ENGINE)


def _packs(staged: Path) -> dict[str, list[Path]]:
    """Sort the files into what a first bet needs, and else baccarat, NumPy and the rest."""
    early = set(json.loads((staged / "early.json").read_bytes()))
    (staged / "early.json").unlink()
    packs: dict[str, list[Path]] = defaultdict(list)
    late: dict[str, str] = {}
    for path in sorted(each.relative_to(staged) for each in staged.rglob("*") if each.is_file()):
        module = ".".join([*path.parts[:-1], path.name.partition(".")[0]]).removesuffix(".__init__")
        is_code, package = path.suffix in (".pyc", ".so"), module.partition(".")[0]
        if (module if is_code else package) in early:
            pack = "table"
        else:
            pack = package if package in ("baccarat", "numpy") else "rest"
            late |= {module: pack} if is_code else {}
        packs[pack].append(path)
    (staged / "late.json").write_text(json.dumps(late), encoding="utf-8")
    packs["table"].append(Path("late.json"))
    return packs


def _pack(staged: Path, paths: list[Path]) -> bytes:
    """Give a line of JSON with each file's size by its name, and then the files."""
    contents = {path.as_posix(): (staged / path).read_bytes() for path in paths}
    index = json.dumps([[name, len(content)] for name, content in contents.items()])
    return b"".join([index.encode(), b"\n", *contents.values()])
