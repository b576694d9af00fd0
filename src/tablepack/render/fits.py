"""The ways to try of setting a component. Nothing shrinks unless it is translated, or its layout asks."""

from tablepack.layouts.layout import Layout
from tablepack.locale.language import Language
from tablepack.model.component import Component
from tablepack.model.sizes import LEAST_SLIDE_POINTS, Fit

_SCALES: tuple[float, ...] = (1.0, 0.94, 0.88, 0.82, 0.76)
_LEAST_TRANSLATED_POINTS = 6.5


def fits_for(component: Component, layout: Layout, language: Language) -> tuple[Fit, ...]:
    """A long sheet is slow to set, so in a translation it starts at the size where it is likely to fit."""
    least = layout.least_points
    if language.is_translated:
        least = LEAST_SLIDE_POINTS if component.is_slides else _LEAST_TRANSLATED_POINTS
    if layout.fits or least is None:
        return tuple(layout.fits) or (*layout.larger, Fit())
    scales = _SCALES
    if language.is_translated and (component.page_budget or 0) > 2:
        scales = tuple(scale for scale in _SCALES if scale**2 * language.growth < 1.1) or _SCALES[-1:]
    return *layout.larger, *(Fit(scale=scale, least_points=least) for scale in scales)
