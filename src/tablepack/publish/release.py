"""`make release`: the last build's zips in one folder, with their checksums."""

import json
from pathlib import Path

from tablepack.cache.keys import sha256
from tablepack.pack.manifest import MANIFEST_NAME
from tablepack.pack.output import Output
from tablepack.workspace import Workspace


def gather_release(output: Output) -> None:
    manifest = json.loads((output.folder / MANIFEST_NAME).read_bytes())
    files = {Path(pack["zip"]).name: (output.folder / pack["zip"]).read_bytes() for pack in manifest["packs"]}
    sums = "".join(f"{sha256(content)}  {name}\n" for name, content in files.items())
    files["SHA256SUMS"] = sums.encode()
    output.write("release", {f"release/{name}": content for name, content in files.items()})


if __name__ == "__main__":
    gather_release(Output(Workspace.open(Path.cwd())))
