"""Giving Pango our fonts and no others, so that a missing character is logged and not quietly borrowed."""

import os
import tempfile
from functools import lru_cache
from pathlib import Path
from typing import Any

from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration

from tablepack.diagnostics import ContentError, Diagnostic, Position
from tablepack.render.fonts import Fonts
from tablepack.typeset.system import native_path

# Colour emoji are bitmaps of one size. Without this rule, Pango lays them out at that size.
_SCALE_BITMAPS = """
<match target="font">
  <test name="outline"><bool>false</bool></test>
  <edit name="pixelsizefixupfactor">
    <divide><name target="pattern">pixelsize</name><name target="font">pixelsize</name></divide>
  </edit>
  <edit name="matrix"><matrix>
    <name>pixelsizefixupfactor</name><double>0</double><double>0</double><name>pixelsizefixupfactor</name>
  </matrix></edit>
  <edit name="size"><divide><name>size</name><name>pixelsizefixupfactor</name></divide></edit>
</match>
"""


@lru_cache(maxsize=2)
def font_configuration(fonts: Fonts) -> Any:
    """Files are added one by one, since fontconfig's rules for choosing among folders vary by version."""
    configuration = _without_fonts()
    for file in fonts.files:
        # With no font at all, Pango crashes.
        if not fontconfig.FcConfigAppFontAddFile(configuration._config, native_path(file)):
            message = f"the font {Path(file).name} does not load"
            hint = "copy it again if it is in fonts/; otherwise install tablepack and fontconfig again"
            raise ContentError(Diagnostic("missing-font", message, Position("fonts"), hint))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", configuration.font_map))
    return configuration


def _without_fonts() -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        rules = Path(scratch, "fonts.conf")
        rules.write_text(
            f'<fontconfig><cachedir prefix="xdg">fontconfig</cachedir>{_SCALE_BITMAPS}</fontconfig>'
        )
        before = os.environ.get("FONTCONFIG_FILE")
        os.environ["FONTCONFIG_FILE"] = str(rules)
        try:
            return FontConfiguration()
        finally:
            del os.environ["FONTCONFIG_FILE"]
            os.environ.update({"FONTCONFIG_FILE": before} if before else {})
