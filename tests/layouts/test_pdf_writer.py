import pypdfium2
import pytest

from layouts.drawing import Link, Text
from layouts.text.fonts import face
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import prepare

METADATA = Metadata("Title", "Author", "Subject", "en", "makebook", 0)
EXTRAS = [b"/Annots", b"/Outlines", b"/ViewerPreferences", b"/Lang", b"/Producer", b"/ModDate"]


def written(metadata):
    writer = PdfWriter((200, 200), 0, metadata)
    words = Text(20, 50, "Words", face("andika", False), 12, "#000000")
    writer.draw(prepare([words, Link((0, 0, 50, 50), 1)]))
    writer.end_page([(0, "Start")])
    return writer.finish()


def test_a_printers_file_holds_pages_alone():
    assert [key for key in EXTRAS if key in written(METADATA)] == EXTRAS
    assert [key for key in EXTRAS if key in written(None)] == []
    pdf = pypdfium2.PdfDocument(written(None))
    assert pdf.get_metadata_dict(skip_empty=True) == {}
    assert pdf[0].get_textpage().get_text_range() == "Words"


@pytest.mark.parametrize("metadata", [METADATA, None])
def test_the_header_names_a_version_that_has_actual_text(metadata):
    assert written(metadata).startswith(b"%PDF-1.5\n")
