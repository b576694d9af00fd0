"""The sources of the words of one component, as it was drawn."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from tablepack.authoring.preview.proof import Proof, ProofPage
from tablepack.authoring.preview.tracing.letters import letters_in_word
from tablepack.authoring.preview.tracing.marked_game import MarkedGame
from tablepack.authoring.preview.tracing.marked_templates import MarkingRenderer
from tablepack.authoring.preview.tracing.marks import Origin, origins_of_letters
from tablepack.authoring.preview.tracing.sources import Source, sources_of
from tablepack.render.rendered import Fragment
from tablepack.typeset.spans import printed_text
from tablepack.wording import letters_of


class Tracer:
    def __init__(self, proof: Proof) -> None:
        self.proof, self.game = proof, proof.choice.typeset.resolved.game

    def trace(self, page: ProofPage, index: int) -> list[Source]:
        """Give at least one source, if only one that says that it is not known."""
        component, face = self.proof.rendered.component, page.picture.words[index].face
        if face is None:
            return [
                Source("A label that tablepack adds to this component", self.game.position(component.path))
            ]
        number = page.faces[face].fragment
        fragment = self.proof.rendered.fragments[number]
        origins = self.origins(number)
        letters = letters_in_word(page, index, letters_of(printed_text(fragment.html)))
        chains = dict.fromkeys(origins[each] for each in letters) or [()]
        return list(dict.fromkeys(each for chain in chains for each in sources_of(chain, self.game)))

    def origins(self, number: int) -> list[tuple[Origin, ...]]:
        """List the origins of each letter of a fragment. Where the marks changed the text, there are none."""
        real = letters_of(printed_text(self.proof.rendered.fragments[number].html))
        html = self._marked[number].html if self._marked else ""
        marked, origins = letters_of(printed_text(html)), origins_of_letters(html)
        head = _shared(real, marked)
        tail = _shared(real[head:][::-1], marked[head:][::-1])
        return [*origins[:head], *[()] * (len(real) - head - tail), *origins[len(origins) - tail :]]

    @cached_property
    def _marked(self) -> list[Fragment]:
        """This is empty if the marks make the component fail, as a game's own code may not expect them."""
        real, renderer = self.proof.rendered, self.proof.choice.typeset.renderer
        with suppress(Exception):
            resolved = MarkedGame(self.proof.choice.typeset.resolved)
            title = resolved.title_of(real.component)
            # Backs that read the same differ in their marks.
            component = replace(real.component, title=title, shared_back=False)
            marking = MarkingRenderer(
                renderer.workspace, replace(renderer.look, language=resolved.game.language)
            )
            fragments = marking.component(
                resolved, component, real.layout, self.proof.choice.faults
            ).fragments
            if [each.path for each in fragments] == [each.path for each in real.fragments]:
                return fragments
        return []


def _shared(first: str, second: str) -> int:
    """Count the letters that both begin with."""
    differing = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))
