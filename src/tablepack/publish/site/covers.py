"""A story's cover picture, as the site shows it."""

import io
from collections.abc import Sequence

from tablepack.diagnostics import ContentError, Diagnostic
from tablepack.pack.typeset_game import TypesetGame
from tablepack.publish.site.previews import Thumbnail
from tablepack.publish.site.store import Store
from tablepack.render.pictures import BadAsset
from tablepack.render.svg.raster import as_pixels
from tablepack.resolve.game import ResolvedGame

_SIDE, _QUALITY = 1400, 82


def draw_covers(typeset_games: Sequence[TypesetGame], store: Store) -> dict[ResolvedGame, Thumbnail]:
    """Give the cover of each variant that has one. Many variants share a story, so each is drawn once."""
    names = {each.resolved: (each.resolved.game.id, each.resolved.cover_picture) for each in typeset_games}
    distinct = {names[each.resolved]: each for each in typeset_games if each.resolved.cover_picture}
    drawn = {name: _drawn(typeset, store) for name, typeset in distinct.items()}
    return {resolved: drawn[name] for resolved, name in names.items() if name in drawn}


def _drawn(typeset: TypesetGame, store: Store) -> Thumbnail:
    """The picture is drawn afresh, so that no script, comment or camera's note in its file is published."""
    from PIL import Image, ImageOps

    resolved, renderer, name = typeset.resolved, typeset.renderer, typeset.resolved.cover_picture
    try:
        [picture] = renderer.assets.used_in([renderer.assets.address(name)]).values()
        is_drawing = picture.media_type == "image/svg+xml"
        raw = (
            as_pixels(picture.content, name, renderer.fonts.files, _SIDE).png
            if is_drawing
            else picture.content
        )
    except BadAsset as error:
        position = resolved.public.position_of(name)
        raise ContentError(Diagnostic("bad-asset", str(error), position, error.hint)) from None
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(raw))).convert("RGBA")
    image.thumbnail((_SIDE, _SIDE))
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    on_white.save(output := io.BytesIO(), "WEBP", quality=_QUALITY)
    link = store.share(f"{resolved.game.id}/previews", "cover.webp", output.getvalue())
    return Thumbnail(link.path, *image.size)
