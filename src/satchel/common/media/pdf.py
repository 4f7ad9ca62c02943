"""PDF, through pdfium."""

from pathlib import Path

import pypdfium2 as pdfium
from pypdfium2 import raw

from satchel.common.media import pdf_text
from satchel.common.media.pages import Page, Unreadable

# A scan can carry a little real text, such as a heading or the scanner app's stamp.
FEW_CHARS = 200
LARGE_SHARE = 0.3  # of the page


class Pdf:
    def __init__(self, path: Path) -> None:
        try:
            self._pdf = pdfium.PdfDocument(path)
        except pdfium.PdfiumError as error:
            locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise Unreadable("encrypted" if locked else "damaged") from None

    def __len__(self) -> int:
        return len(self._pdf)

    def page(self, number: int) -> Page:
        page = self._pdf[number - 1]
        text, has_formulas = pdf_text.read(page)
        if not text:
            return Page(number, "", scan=any(True for _ in page.get_objects()))
        scan = len(text) < FEW_CHARS and _picture_share(page) > LARGE_SHARE
        return Page(number, text, scan=scan, figures=has_formulas or _has_figures(page))

    def jpeg(self, number: int) -> bytes:
        from satchel.common.media.pictures import LONG_SIDE, to_jpeg

        page = self._pdf[number - 1]
        return to_jpeg(page.render(scale=LONG_SIDE / max(page.get_size())).to_pil())


def _has_figures(page: pdfium.PdfPage) -> bool:
    """Any picture or line, for a line may underline, strike out or divide. A rule or a background is none."""
    text, (width, height) = page.get_textpage(), page.get_size()
    for thing in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = thing.get_bounds()
        is_background = right - left > 0.95 * width and top - bottom > 0.95 * height
        is_long_line = right - left > 0.6 * width and top - bottom < 3
        is_rule = is_long_line and not text.get_text_bounded(left, bottom, right, top + 2).strip()
        if thing.type == raw.FPDF_PAGEOBJ_IMAGE or not (is_background or is_rule):
            return True
    return False


def _picture_share(page: pdfium.PdfPage) -> float:
    boxes = (picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return float(area / (page.get_width() * page.get_height()))
