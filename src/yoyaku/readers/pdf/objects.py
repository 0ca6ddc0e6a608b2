"""Walk a page's objects: collect its rules and pictures, and save the text that PDFium would skip."""

import ctypes
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from yoyaku.readers.pdf import calls
from yoyaku.readers.pdf.page import Box

HIDDEN_MODES = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_STROKE_CLIP)
# A plot can have a million strokes, and its first few thousand say all there is to know.
_MOST_GRAPHICS = 4000
_DEEPEST_FORM = 4


def survey_objects(page: Any, bounds: tuple[float, float, float, float]) -> list[tuple[Box, bool]]:
    """Each graphic's box, and whether it is a picture (an image or an included drawing) rather than a path.

    Call this before loading the page's text.
    """
    page_left, page_bottom, page_right, page_top = bounds
    area = (page_right - page_left) * (page_top - page_bottom)
    edges = [ctypes.c_float() for _ in range(4)]
    edges_out = [ctypes.byref(edge) for edge in edges]
    graphics: list[tuple[Box, bool]] = []
    pending = [(page, pdfium.PdfMatrix(), 0)]
    while pending:
        parent, matrix, depth = pending.pop()
        child_at = raw.FPDFFormObj_GetObject if depth else calls.page_object
        for index in range((raw.FPDFFormObj_CountObjects if depth else raw.FPDFPage_CountObjects)(parent)):
            child = child_at(parent, index)
            kind = calls.object_type(child)
            if kind == raw.FPDF_PAGEOBJ_PATH and len(graphics) > _MOST_GRAPHICS:
                continue
            if not calls.object_bounds(child, *edges_out):
                continue
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                if edges[2].value - edges[0].value < 0.02:
                    _give_width(child)
                continue
            left, bottom, right, top = matrix.on_rect(*(edge.value for edge in edges))
            # Proceedings are made by wrapping each paper's page in a form, and stamping it.
            if kind == raw.FPDF_PAGEOBJ_FORM and (right - left) * (top - bottom) > 0.45 * area:
                inner = raw.FS_MATRIX()
                if depth < _DEEPEST_FORM and raw.FPDFPageObj_GetMatrix(child, inner):
                    pending.append((child, pdfium.PdfMatrix.from_raw(inner).multiply(matrix), depth + 1))
                continue
            box = Box(left - page_left, page_top - top, right - page_left, page_top - bottom)
            graphics.append((box, kind != raw.FPDF_PAGEOBJ_PATH))
    return graphics


def _give_width(text_object: Any) -> None:
    """PDFium skips text whose ink has no width, such as a lone 「図」 in a font that is neither embedded nor installed.

    An outline gives it width. Only the loaded page changes, never the file.
    """
    hidden = calls.render_mode(text_object) in HIDDEN_MODES
    raw.FPDFTextObj_SetTextRenderMode(text_object, HIDDEN_MODES[1] if hidden else raw.FPDF_TEXTRENDERMODE_STROKE)
    raw.FPDFPageObj_SetStrokeWidth(text_object, 0.1)
    raw.FPDFPageObj_Transform(text_object, 1, 0, 0, 1, 0, 0)  # Makes PDFium measure it again.
