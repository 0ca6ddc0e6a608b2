"""The PDFium functions that are called for every character or object of a page.

ctypes takes longer to check the arguments than these functions take to run, so here it does not check them.
Pass handles as `c_void_p` or as pypdfium2's own, and results by `byref`: a bare integer would be cut to 32 bits.
"""

from collections.abc import Callable
from ctypes import c_double, c_int, c_uint, c_ulong, c_void_p, cast
from typing import Any

import pypdfium2.raw as raw


def _unchecked(function: Any, result: type[Any] = c_int) -> Callable[..., Any]:
    bare = type(function)(cast(function, c_void_p).value)
    bare.restype = result
    return bare  # type: ignore[no-any-return]


char_code = _unchecked(raw.FPDFText_GetUnicode, c_uint)
char_object = _unchecked(raw.FPDFText_GetTextObject, c_void_p)
char_box = _unchecked(raw.FPDFText_GetLooseCharBox)
char_origin = _unchecked(raw.FPDFText_GetCharOrigin)
char_is_generated = _unchecked(raw.FPDFText_IsGenerated)
char_is_unmapped = _unchecked(raw.FPDFText_HasUnicodeMapError)
char_matrix = _unchecked(raw.FPDFText_GetMatrix)
char_size = _unchecked(raw.FPDFText_GetFontSize, c_double)
char_font = _unchecked(raw.FPDFText_GetFontInfo, c_ulong)
page_object = _unchecked(raw.FPDFPage_GetObject, raw.FPDF_PAGEOBJECT)
object_type = _unchecked(raw.FPDFPageObj_GetType)
object_bounds = _unchecked(raw.FPDFPageObj_GetBounds)
render_mode = _unchecked(raw.FPDFTextObj_GetTextRenderMode)
object_clip = _unchecked(raw.FPDFPageObj_GetClipPath, raw.FPDF_CLIPPATH)
count_clip_paths = _unchecked(raw.FPDFClipPath_CountPaths)
clip_segment = _unchecked(raw.FPDFClipPath_GetPathSegment, raw.FPDF_PATHSEGMENT)
segment_point = _unchecked(raw.FPDFPathSegment_GetPoint)
