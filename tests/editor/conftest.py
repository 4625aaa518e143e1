import re
import subprocess
import sys
from contextlib import ExitStack

import pytest

DECK = """
title: Monsters
components:
  cards:
    size: poker
    rows: cards.csv
    front:
      - {type: rect, fill: "{{ color }}", bleed: true}
      - {type: text, box: [5, 5, 50, 10], text: "{{ name }}"}
      - {type: text, box: [5, 70, 50, 10], text: "{{ text }}"}
    back: [{type: rect, fill: navy, bleed: true}]
rules:
  - {title: Playing, body: [Draw a card.]}
"""
PO = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "title"
msgid "Monsters"
msgstr "Ungeheuer"
"""


@pytest.fixture
def folder(game):
    rows = "".join(f"Beast {n},#ff0000,Bites {n * 7}\n" for n in range(1, 999))
    cards = f"name,color,text\n<img src=x onerror=alert(1)>,#ff0000,Hisses\n{rows}Yéti,white,Cold\n"
    return game(DECK, {"cards.csv": cards, "locales/de.po": PO, "secret.txt": "private"})


@pytest.fixture
def serve(tmp_path):
    """Starts `kitpress edit` or `preview` in the test's folder, and returns its address."""
    with ExitStack() as servers:

        def start(*arguments):
            command = [sys.executable, "-m", "kitpress", *arguments, "--no-open", "--port", "0"]
            server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path)
            servers.enter_context(server)
            servers.callback(server.terminate)
            return re.search(r"http://\S+", server.stdout.readline())[0]

        yield start


@pytest.fixture
def address(serve, folder):
    return serve("preview", folder)
