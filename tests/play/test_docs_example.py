"""The example in docs/play.md is sound, and has the odds that the page gives."""

import json
import re

from support import CHECKOUT, Scratch


def test_the_example_passes_and_has_the_stated_odds(tmp_path):
    page, workspace = (CHECKOUT / "docs/play.md").read_text(encoding="utf-8"), Scratch(tmp_path)
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", page, re.DOTALL):
        workspace.write(f"content/laptop/{name}", text)
    assert workspace.check() == []
    stated = json.loads(re.findall(r"```json\n(.*?)```", page, re.DOTALL)[0])
    found = json.loads(workspace.run("balance", "laptop", "--format=json").stdout)
    assert found | {"odds": found["odds"][:1]} == stated
