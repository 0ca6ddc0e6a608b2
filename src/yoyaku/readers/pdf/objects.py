"""Walk a page's objects: collect its graphics, and make PDFium extract just the text that a viewer shows."""

import ctypes
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from yoyaku.readers.pdf import calls
from yoyaku.readers.pdf.page import Box

HIDDEN_MODES = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_STROKE_CLIP)
# A plot can have a million strokes, and its first few thousand say all there is to know.
_MOST_GRAPHICS = 4000
_MOST_CLIP_POINTS = 12
_DEEPEST_FORM = 8
# Left, bottom, right and top, in PDF's own coordinates.
_Rect = tuple[float, float, float, float]


def survey_objects(page: Any, bounds: _Rect) -> list[tuple[Box, bool]]:
    """Each graphic's box, and whether it is a picture (an image or an included drawing) rather than a path.

    Call this before loading the page's text. It changes the loaded page, never the file.
    """
    survey = _Survey(bounds)
    survey.walk(page, pdfium.PdfMatrix(), bounds, 0, in_picture=False)
    return survey.graphics


class _Survey:
    def __init__(self, bounds: _Rect) -> None:
        self.graphics: list[tuple[Box, bool]] = []
        self._bounds = bounds
        self._edges = [ctypes.c_float() for _ in range(4)]

    def walk(self, parent: Any, matrix: pdfium.PdfMatrix, window: _Rect, depth: int, in_picture: bool) -> None:
        """`matrix` leads from the parent's coordinates to the page's, and `window` is the part that shows."""
        child_at = raw.FPDFFormObj_GetObject if depth else calls.page_object
        edges_out = [ctypes.byref(edge) for edge in self._edges]
        left, _, right, _ = self._edges
        cropped = window != self._bounds
        for index in range((raw.FPDFFormObj_CountObjects if depth else raw.FPDFPage_CountObjects)(parent)):
            child = child_at(parent, index)
            kind = calls.object_type(child)
            if kind == raw.FPDF_PAGEOBJ_PATH and (in_picture or len(self.graphics) > _MOST_GRAPHICS):
                continue
            if not calls.object_bounds(child, *edges_out):
                continue
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                is_thin = right.value - left.value < 0.02
                # A figure cut from another paper brings that whole page along, hidden by a clip.
                may_hide = cropped or calls.count_clip_paths(calls.object_clip(child)) > 0
                if may_hide and not _shows(self._visible(child, matrix, window)):
                    raw.FPDFPageObj_SetIsActive(child, False)
                elif is_thin:
                    _give_width(child)
                continue
            visible = self._visible(child, matrix, window)
            is_picture = kind != raw.FPDF_PAGEOBJ_PATH
            # Proceedings are made by wrapping each paper's page in a form, and stamping it.
            is_wrapper = kind == raw.FPDF_PAGEOBJ_FORM and _area(visible) > 0.45 * _area(self._bounds)
            if _shows(visible) and not in_picture and not is_wrapper:
                self.graphics.append((self._box(visible), is_picture))
            inner = raw.FS_MATRIX()
            if kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM and raw.FPDFPageObj_GetMatrix(child, inner):
                inner_matrix = pdfium.PdfMatrix.from_raw(inner).multiply(matrix)
                self.walk(child, inner_matrix, _clipped(window, child, matrix), depth + 1, in_picture or not is_wrapper)

    def _visible(self, child: Any, matrix: pdfium.PdfMatrix, window: _Rect) -> _Rect:
        own = matrix.on_rect(*(edge.value for edge in self._edges))
        return _clipped(_overlap(own, window), child, matrix)

    def _box(self, rect: _Rect) -> Box:
        page_left, _, _, page_top = self._bounds
        return Box(rect[0] - page_left, page_top - rect[3], rect[2] - page_left, page_top - rect[1])


def _clipped(rect: _Rect, child: Any, matrix: pdfium.PdfMatrix) -> _Rect:
    """The part of a rectangle that lies within the bounds of an object's clipping paths."""
    clip = calls.object_clip(child)
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(min(calls.count_clip_paths(clip), 8)):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        if not 0 < count <= _MOST_CLIP_POINTS:
            continue
        xs, ys = [], []
        for index in range(count):
            calls.segment_point(calls.clip_segment(clip, path, index), ctypes.byref(x), ctypes.byref(y))
            xs.append(x.value)
            ys.append(y.value)
        rect = _overlap(rect, matrix.on_rect(min(xs), min(ys), max(xs), max(ys)))
    return rect


def _overlap(one: _Rect, other: _Rect) -> _Rect:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def _shows(rect: _Rect) -> bool:
    return rect[0] <= rect[2] and rect[1] <= rect[3]


def _area(rect: _Rect) -> float:
    return (rect[2] - rect[0]) * (rect[3] - rect[1]) if _shows(rect) else 0.0


def _give_width(text_object: Any) -> None:
    """PDFium skips text whose ink has no width, such as a lone 「図」 in a font that is neither embedded nor installed.

    An outline gives it width.
    """
    hidden = calls.render_mode(text_object) in HIDDEN_MODES
    raw.FPDFTextObj_SetTextRenderMode(text_object, HIDDEN_MODES[1] if hidden else raw.FPDF_TEXTRENDERMODE_STROKE)
    raw.FPDFPageObj_SetStrokeWidth(text_object, 0.1)
    raw.FPDFPageObj_Transform(text_object, 1, 0, 0, 1, 0, 0)  # Makes PDFium measure it again.
