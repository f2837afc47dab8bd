#!/usr/bin/env python3
"""Prints the licenses of all that the program holds when it is built for a target: packaging/licenses.py TARGET"""

import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
LICENSE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
CODE_ENDINGS = {".rs", ".py", ".sh", ".toml"}
RULE = "=" * 100


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", cwd=HERE).stdout


def linked_crates(packages, target):
    """Macros and build scripts leave nothing of their own in the program."""
    tree = output("cargo", "tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return [it for it in packages if it["source"] and (it["name"], "v" + it["version"]) in linked]


def folder_of(crate):
    return Path(crate["manifest_path"]).parent


def own_texts(crate):
    """From every depth, since that is where the fonts have theirs."""
    folder = folder_of(crate)
    is_license = lambda path: any(LICENSE_FILE.match(part) for part in path.relative_to(folder).parts)
    files = [path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix not in CODE_ENDINGS]
    return [path.read_text(encoding="utf-8", errors="replace") for path in files if is_license(path)]


def standard_texts(crate):
    """For a crate that was published without the text of its license."""
    holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
    names = [name for name in re.findall(r"[\w.+-]+", crate["license"] or "unknown") if name not in ("OR", "AND", "WITH")]
    files = [HERE / "licenses" / f"{name}.txt" for name in names]
    for file in files:
        if not file.is_file():
            sys.exit(f"error: {crate['name']} has no license file\nhelp: add the text as {file}")
    return [file.read_text(encoding="utf-8").replace("<copyright holders>", holders) for file in files]


def lua_text(packages):
    """It closes lua.h, in a frame of stars."""
    [source] = [it for it in packages if it["name"] == "lua-src"]
    [header] = folder_of(source).glob("lua-5.4.*/lua.h")
    frame = header.read_text(encoding="utf-8").rsplit("/****", 1)[1]
    return "\n".join(line.strip("*/ ") for line in frame.splitlines())


def main(target):
    packages = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1"))["packages"]
    crates = linked_crates(packages, target)
    users = {lua_text(packages).strip(): ["Lua 5.4"]}
    print("Gemwright holds Lua (https://www.lua.org) and the Rust crates below. The fonts Noto Sans and DejaVu Sans")
    print("come with the crates notosans and dejavu. Each crate's source, which is unchanged, is at its address.\n")
    for crate in crates:
        name, version = crate["name"], crate["version"]
        print(f"{name} {version}, {crate['license']}, https://crates.io/crates/{name}/{version}")
        for text in own_texts(crate) or standard_texts(crate):
            users.setdefault(text.strip(), []).append(f"{name} {version}")
    for text, names in users.items():
        print(f"\n{RULE}\n" + "\n".join(dict.fromkeys(names)) + f"\n{RULE}\n\n{text}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.stdout.reconfigure(encoding="utf-8")
    main(sys.argv[1])
