# DriveThruCards: PDF/X-1a, a page for each side of each card, back then front.
format: pdf
layout: pages
marks: none
backs_first: true
cmyk: true
sizes:
  poker: 2.75 x 3.75in
