"""Lists the names that people give to columns and colours, in several languages."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping

Vocabulary = Mapping[str, tuple[str, ...]]


def _words(**by_role: str) -> Vocabulary:
    """Each role's names, the likeliest first. An underscore stands for a space."""
    return {role: tuple(w.replace("_", " ") for w in ws.split()) for role, ws in by_role.items()}


_COLOR = "color colour couleur farbe colore cor kleur kolor colors colours"
_NAME = "name title nom titre titel nombre titulo nome titolo naam nazwa namn nazev"

DECK = _words(
    count="""count qty quantity copies quantite qte anzahl menge cantidad copias quantita copie
        quantidade aantal ilosc antal pocet exemplaires nombre amount num nb stuck frequency
        number_of_cards card_count количество 枚数 数量""",
    name=f"{_NAME} card carte karte carta kartenname word words mot wort название имя 名前 名称",
    text="""text description rules effect ability texte effet regle beschreibung effekt regeltext
        kartentext texto descripcion efecto testo descrizione effetto descricao tekst opis popis
        body desc rule action question questions prompt frage pregunta текст описание 効果""",
    flavor="flavor flavour quote lore snark fluff story ambiance citation zitat",
    cost="cost price mana cout prix kosten preis coste costo precio custo koszt стоимость コスト",
    picture="""picture image art artwork illustration img photo pic bild imagen immagine imagem
        afbeelding obraz graphic portrait icon icone symbol""",
    color=_COLOR,
    type="type kind category class suit faction categorie famille typ kategorie tipo categoria",
)
LINKS = _words(
    **{
        "from": """from source start origin city_a city_1 place_a place_1 station_a station_1 town_a
            town_1 node_a node_1 destination_a destination_1 src depart ville_a ville_1 de von
            stadt_a stadt_1 origen desde a"""
    },
    to="""to target end city_b city_2 place_b place_2 station_b station_2 town_b town_2 node_b
        node_2 destination_b destination_2 destination dest dst finish arrivee ville_b ville_2 vers
        nach ziel stadt_b stadt_2 destino hasta b""",
    length="""length distance carriages trains cars wagons spaces segments weight cost size len dist
        longueur cases lange laenge waggons felder longitud distancia lunghezza""",
    points="points point value score pts vp reward valeur punkte wert puntos punti",
    color=f"{_COLOR} color_1 colour_1 color_a",
    color2="color_2 colour_2 color_b second_color second_colour couleur_2 farbe_2",
    tunnel="tunnel tunnels kind type",
    locomotives="locomotives locomotive locos engines ferry ferries lokomotiven",
)
PLACES = _words(
    name=f"{_NAME} city place station town location label node ville lieu stadt ort ciudad citta",
    id="id key code",
    lat="lat latitude breite breitengrad latitud",
    lon="lon lng long longitude lange langengrad longitud",
    x="x left",
    y="y top",
)
COLORS = _words(
    red="r red rouge rot rojo rosso",
    orange="o orange naranja arancione",
    yellow="y yellow jaune gelb amarillo giallo",
    green="g green vert grun gruen verde",
    blue="b u blue bleu blau azul blu",
    purple="p v purple violet lila violett morado viola",
    black="k black noir schwarz negro nero",
    white="w white blanc weiss blanco bianco",
    pink="pink rose rosa",
    grey="x grey gray gris grau grigio any none wild neutral blank all",
)
HUES = _words(
    red="fire attack combat enemy monster feu feuer fuego",
    blue="water ice sea eau wasser agua",
    green="nature forest plant earth terre erde tierra",
    yellow="gold treasure light sun oro",
    purple="magic curse shadow magie magia",
    brown="wood bois holz madera",
    grey="stone steel metal pierre stein piedra",
)
"""Types of card that call a colour to mind."""
ANSWERS = ("answer", "solution", "reponse", "antwort", "losung", "respuesta", "risposta")
SERIALS = ("id", "no", "nr", "n", "number", "numero", "nummer")
UNSURE_COUNTS = ("num", "nb", "nombre")
"""`Num` may number the rows, and `Nombre` is Spanish for a name."""
YES = ("true", "yes", "y", "x", "oui", "vrai", "ja", "wahr", "si", "sí", "sì", "verdadero", "vero")
NO = ("", "-", "false", "no", "n", "none", "non", "faux", "nein", "falsch", "falso")
_LANGUAGES = _words(
    fr="nom titre quantite texte cout couleur effet exemplaires longueur ville depart arrivee",
    de="anzahl kosten beschreibung farbe bild lange punkte von nach stadt menge kartenname",
    es="cantidad descripcion coste imagen efecto origen puntos ciudad",
    it="quantita testo descrizione immagine colore lunghezza punti",
    pt="quantidade descricao custo imagem",
    nl="naam aantal afbeelding kleur",
    pl="nazwa ilosc opis koszt",
    cs="nazev pocet popis",
    ru="название количество текст описание",
    ja="名前 枚数 効果 コスト",
)


def simplified(header: str) -> str:
    """`CityA`, `city_a` and `City A:` are all `city a`, and `Quantité` is `quantite`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", header[:100])
    letters = (c for c in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold()))


_KNOWN = {name for words in (DECK, LINKS, PLACES) for names in words.values() for name in names}


def is_known(header: str) -> bool:
    return simplified(header) in _KNOWN


def language_of(headers: Iterable[str]) -> str:
    found = set(map(simplified, headers))
    hits = {language: len(found.intersection(words)) for language, words in _LANGUAGES.items()}
    return max(hits, key=hits.__getitem__) if any(hits.values()) else "en"
