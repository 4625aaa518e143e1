import io
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

from PIL import Image


def get(address, path, **headers):
    connection = HTTPConnection(urlsplit(address).netloc)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    try:
        return response.status, response.read()
    finally:
        connection.close()


def test_it_serves_only_what_it_renders_and_only_to_its_own_page(address):
    assert urlsplit(address).hostname == "127.0.0.1"
    assert get(address, "/")[0] == get(address, "/view", Host="localhost:1")[0] == 200
    for width, size in ((139, (139, 190)), (999999, (3000, 4096)), (0, (1, 1))):
        picture = get(address, f"/face/0/0/front?width={width}")[1]
        assert Image.open(io.BytesIO(picture)).size == size
    assert get(address, "/face/0/0/front?width=wide")[0] == 400
    for path in ("/", "/view"):
        assert get(address, path, Host="example.com")[0] == 403
        assert get(address, path, Host="localhost.example.com")[0] == 403
    assert get(address, "/kit.pdf", Sec_Fetch_Site="cross-site")[0] == 403
    for path in ("/secret.txt", "/game.yaml", "/../secret.txt", "/face/9/0/front", "/rules/9"):
        assert get(address, path + "?width=99")[0] == 404
    status, text = get(address, "/view?lang=../secret")
    assert (status, b"private" in text) == (400, False)


def test_a_port_that_is_taken(folder, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("preview", folder, "--no-open", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "--port" in result.stderr
