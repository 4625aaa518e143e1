# A print shop: a piece to a page, with its trim and bleed boxes. Add --icc for CMYK PDF/X-1a.
format: pdf
layout: pages
marks: none
