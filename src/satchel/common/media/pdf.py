"""PDF, through pdfium."""

from pathlib import Path

import pypdfium2 as pdfium
from pypdfium2 import raw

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
        text = page.get_textpage().get_text_bounded().strip()
        if not text:
            return Page(number, "", scan=any(True for _ in page.get_objects()))
        return Page(number, text, scan=len(text) < FEW_CHARS and _picture_share(page) > LARGE_SHARE)

    def jpeg(self, number: int) -> bytes:
        from satchel.common.media.pictures import LONG_SIDE, to_jpeg

        page = self._pdf[number - 1]
        return to_jpeg(page.render(scale=LONG_SIDE / max(page.get_size())).to_pil())


def _picture_share(page: pdfium.PdfPage) -> float:
    boxes = (picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return float(area / (page.get_width() * page.get_height()))
