"""A book to take a picture of. It has all its pages, but only its first puzzles are its own: the
first of each section stands in for the rest, so a long book costs no more than a short one."""

from dataclasses import dataclass

from PIL import Image

from layouts.covers.whole import draw_front
from layouts.drawing import INCH
from layouts.pages.page import Page, draw_page
from layouts.style import Style
from makebook.edition.styling import style_of
from makebook.files.assets import Assets
from makebook.press.cover import has_cover
from makebook.press.dummy import Dummy, Sample
from makebook.press.export import raster
from makebook.puzzles.making import generated, job_for
from makebook.puzzles.plan import Plan, make_plan
from makebook.spec.load import LoadedSpec
from makebook.studio.rasterising import PDFIUM

OWN_PUZZLES = 6  # the most that a page holds


@dataclass(frozen=True)
class Specimen:
    plan: Plan
    dummy: Dummy

    @property
    def style(self) -> Style:
        return self.plan.style

    @property
    def puzzle_page(self) -> Page:
        return next(page for page in self.dummy.book.pages if page.entries)

    def page(self, page: Page, height: int) -> Image.Image:
        trim = self.plan.settings.page.press.trim
        shape, _ = draw_page(page, self.dummy.book.margins, self.style)
        with PDFIUM:
            return raster.page_picture(shape, trim, height * INCH / trim[1], "RGB")

    def front(self, height: int) -> Image.Image:
        """The cover, or else the first page."""
        settings = self.plan.settings
        if not has_cover(settings):
            return self.page(self.dummy.book.pages[0], height)
        across, down = settings.page.press.trim
        style = style_of(settings, Assets(None, self.plan.assets), for_cover=True)
        shapes, _ = draw_front(self.dummy.manuscript, style, across, down)
        with PDFIUM:
            return raster.picture(shapes, (0, 0, across, down), height * INCH / down, "RGB")


def specimen(loaded: LoadedSpec) -> Specimen:
    plan, samples = make_plan(loaded), []
    firsts: dict[object, Sample] = {}
    for number, order in enumerate(plan.orders, 1):
        part = order.section, order.pupil
        if part in firsts and number > OWN_PUZZLES:
            first = firsts[part]
            samples.append(Sample(number, first.order, first.puzzle))
        else:
            samples.append(Sample(number, order, generated(job_for(order, number))))
            firsts.setdefault(part, samples[-1])
    return Specimen(plan, Dummy(plan, plan.settings, samples))
