"""The benchmark's deck as HTML, through WeasyPrint."""

import csv
import sys
from pathlib import Path

from jinja2 import Template
from weasyprint import HTML

DECK = """
<style>
@font-face { font-family: deck; src: url(font.ttf) }
@page { size: A4; margin: 16mm 10.5mm }
* { margin: 0; box-sizing: border-box }
main { position: relative; height: 264mm; break-inside: avoid; font: 9pt deck }
main * { position: absolute; font-weight: normal }
article { width: 57mm; height: 82mm; border: 2pt solid; border-radius: 3mm }
h1, b { font-size: 14pt; text-align: center }
h1 { top: 5mm; width: 100% }
p { top: 16mm; left: 3mm; width: 49mm }
b { top: 64mm; left: 22mm; width: 12mm; line-height: 10.6mm; border: inherit; border-radius: 6mm }
</style>
{% for nine in cards|batch(9) %}<main>{% for card in nine %}
<article style="left: {{ 3 + loop.index0 % 3 * 63 }}mm; top: {{ 3 + loop.index0 // 3 * 88 }}mm;
  border-color: {{ card.color }}">
<h1>{{ card.title }}</h1><p>{{ card.text }}</p><b>{{ card.value }}</b></article>
{% endfor %}</main>{% endfor %}
"""

folder = Path(sys.argv[1])
with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
    page = Template(DECK, autoescape=True).render(cards=csv.DictReader(file))
HTML(string=page, base_url=folder.as_uri() + "/").write_pdf(sys.argv[2])
