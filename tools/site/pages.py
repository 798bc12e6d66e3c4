"""Copies the page, and writes what it can be told before the engine has started."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

import baccarat
from baccarat.game.rules.files import PRESETS
from baccarat.session.games import game_of
from baccarat.session.language import page_language, page_reader
from baccarat.text.data import plain_data
from baccarat.text.languages import SCRIPTS, languages
from baccarat.variants.registry import load_rules
from baccarat.web.content_policy import STATIC_SITES_POLICY

SERVICE_WORKER = "service-worker.js"

_PAGE = Path(baccarat.__file__).parent / "web" / "static"
_SHELL = Path(baccarat.__file__).parent / "site" / "static"
_CHARSET = '<meta charset="utf-8">'


def copy_to(files: Path) -> None:
    shutil.copytree(_PAGE, files, ignore=shutil.ignore_patterns("index.html"))
    shutil.copytree(_SHELL, files / "shell")
    page = _with_the_policy((_PAGE / "index.html").read_text(encoding="utf-8"))
    (files / "page.html").write_text(page.replace('"/static/', '"'), encoding="utf-8")

    (folder := files / "languages").mkdir()
    tags = [tag for tag in languages() if tag != "en-XA"]
    games = [game_of(load_rules(name)) for name in PRESETS]
    for tag in tags:
        known = plain_data(vars(page_language([tag])) | {"games": games}, page_reader(tag))
        known["offered"] = {each: known["offered"][each] for each in tags}
        (folder / f"{tag}.json").write_text(json.dumps(known, ensure_ascii=False), encoding="utf-8")
    by_name = {tag.lower(): tag for tag in tags}
    by_name |= {name: by_name[script] for name, script in SCRIPTS.items()}
    (folder / "names.json").write_text(json.dumps(by_name), encoding="utf-8")


def write_entrances(folder: Path, version: str, hashes: Mapping[str, str]) -> None:
    """Write the files whose addresses never change. They name the version, and so come last."""

    def filled(name: str) -> str:
        text = (_SHELL / name).read_text(encoding="utf-8")
        return _with_the_policy(text.replace("$VERSION", version))

    # The service worker serves this copy, which a later build cannot replace under it.
    (folder / version / "shell/index.html").write_text(filled("index.html"), encoding="utf-8")
    kept = {name: x for name, x in hashes.items() if not name.startswith("licences/")}
    # Some hosts add to HTML on its way.
    kept = {name: "" if name.endswith(".html") else each for name, each in kept.items()}
    worker = filled(SERVICE_WORKER).replace('"$FILES"', json.dumps(json.dumps(kept)))
    (folder / "manifest.json").write_text(filled("manifest.json"), encoding="utf-8")
    (folder / "index.html").write_text(filled("index.html"), encoding="utf-8")
    (folder / SERVICE_WORKER).write_text(worker, encoding="utf-8")


def _with_the_policy(text: str) -> str:
    policy = f'<meta http-equiv="content-security-policy" content="{STATIC_SITES_POLICY}">'
    return text.replace(_CHARSET, f"{_CHARSET}\n    {policy}")
