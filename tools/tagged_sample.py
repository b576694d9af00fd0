"""Lists the tagged PDFs of the last pack of each game in build/, for veraPDF."""

import json
from pathlib import Path

if __name__ == "__main__":
    packs = json.loads(Path("build/manifest.json").read_bytes())["packs"]
    for pack in {pack["game"]: pack for pack in packs}.values():
        for file in (*pack["screen"], *pack["accessible"], *pack["singles"]):
            print(f"build/{file['path']}")
