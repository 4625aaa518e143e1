"""Downloads one address over HTTPS, within limits on size, time and redirects."""

from __future__ import annotations

import ipaddress
import ssl
import threading
import time
from concurrent.futures import Future
from http.client import HTTPException, HTTPResponse
from typing import NamedTuple
from urllib import request
from urllib.parse import quote, urljoin, urlsplit

from kitpress.content import limits, quoted
from kitpress.findings import Problem

MAX_BYTES = limits.TEXT_BYTES
MAX_SECONDS = 60.0
MAX_REDIRECTS = 5
_MAX_ADDRESS = 8_000
_REDIRECTS = (301, 302, 303, 307, 308)
_CHUNK = 65_536


class Download(NamedTuple):
    """A server's answer. `data` is empty unless `status` is 200."""

    url: str
    """The address that answered, after any redirects."""
    status: int
    data: bytes


def download(url: str, max_bytes: int = MAX_BYTES) -> Download:
    """Returns the answer to a GET request, whatever its status. Raises `Problem` if none comes."""
    deadline, answer = time.monotonic() + MAX_SECONDS, Future[Download]()

    def work() -> None:
        try:
            answer.set_result(_follow(url, max_bytes, deadline))
        except Exception as error:
            answer.set_exception(error)

    # A socket's timeout does not cover looking up a name, or a server that answers byte by byte.
    threading.Thread(target=work, daemon=True).start()
    try:
        return answer.result(MAX_SECONDS)
    except (OSError, HTTPException, ValueError) as error:
        raise _failure(url, getattr(error, "reason", None), error) from None


def host_of(url: str) -> str:
    """Returns the host that an address names, or blank if it is malformed."""
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def check_address(url: str) -> None:
    """Raises `Problem` unless the address is HTTPS, or plain HTTP to this computer."""
    scheme, host = url.partition("://")[0].lower(), host_of(url)
    if scheme not in ("http", "https") or not host or len(url) > _MAX_ADDRESS:
        hint = "copy the whole address from the browser; it begins with https://"
        raise Problem("bad-value", f"{quoted(url)} is not a web address", hint)
    if scheme == "http" and not _is_loopback(host):
        hint = "use an address that begins with https://"
        raise Problem("bad-value", f"{quoted(url)} is plain HTTP, which is not safe", hint)
    if "@" in urlsplit(url).netloc:
        hint = "use a link that anyone can read"
        raise Problem("bad-value", "an address cannot hold a user's name or a password", hint)


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _follow(url: str, max_bytes: int, deadline: float) -> Download:
    check_address(url)
    for _ in range(MAX_REDIRECTS + 1):
        with _open(url, deadline) as response:
            location = response.headers.get("Location")
            if response.status not in _REDIRECTS or not location:
                data = _read(response, max_bytes, deadline) if response.status == 200 else b""
                return Download(url, response.status, data)
        url = _redirected(url, location)
    message = f"this address redirects more than {MAX_REDIRECTS} times"
    raise Problem("limit", message, "open it in a browser, and use the address that it ends at")


def _redirected(url: str, location: str) -> str:
    """Returns the address that a redirect leads to. Raises `Problem` if it is not allowed."""
    target = urljoin(url, location.encode("latin-1").decode(errors="replace"))
    try:
        check_address(target)
    except Problem as problem:
        message = f"{host_of(url)} redirects to an address that is refused: {problem.message}"
        raise Problem(problem.code, message, "use a direct HTTPS link to the file") from None
    if _is_loopback(host_of(target)) and not _is_loopback(host_of(url)):
        message = f"{host_of(url)} redirects to this computer, which is refused"
        raise Problem("bad-value", message, "use a direct HTTPS link to the file")
    return target


def _open(url: str, deadline: float) -> HTTPResponse:
    """Sends one request. The opener has no handler for redirects, errors, files or cookies."""
    import truststore

    parts, opener = urlsplit(url), request.OpenerDirector()
    if not _is_loopback(host_of(url)):
        opener.add_handler(request.ProxyHandler())
    opener.add_handler(request.HTTPHandler())
    opener.add_handler(request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    opener.addheaders = [("User-Agent", "kitpress")]
    path, query = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (parts.path, parts.query))
    address = parts._replace(path=path, query=query, fragment="").geturl()
    response: HTTPResponse = opener.open(address, timeout=max(0.01, deadline - time.monotonic()))
    return response


def _read(response: HTTPResponse, max_bytes: int, deadline: float) -> bytes:
    data = bytearray()
    while len(data) + (response.length or 0) <= max_bytes:
        if time.monotonic() > deadline:
            raise TimeoutError
        if chunk := response.read1(_CHUNK):
            data += chunk
        elif response.length:
            raise ConnectionError("the connection closed before the file was complete")
        else:
            return bytes(data)
    message = f"this file is larger than {max_bytes / limits.MEGABYTE:g} MB"
    raise Problem("limit", message, "split it, or make it smaller")


def _failure(url: str, reason: object, error: Exception) -> Problem:
    """Returns the error for a request that got no whole answer."""
    cause, host = reason if isinstance(reason, Exception) else error, host_of(url)
    if isinstance(cause, TimeoutError):
        message = f"{host} did not send the file within {MAX_SECONDS:g} seconds"
        return Problem("limit", message, "try again, or download it in a browser")
    if isinstance(cause, ssl.SSLCertVerificationError):
        message = f"the certificate of {host} is not trusted"
        return Problem("missing-file", message, "check the address, and this computer's clock")
    words = str(getattr(cause, "strerror", None) or cause)[:200]
    if isinstance(cause, HTTPException) and not isinstance(cause, OSError):
        words = "the address is malformed, or the answer was broken or incomplete"
    hint = "check the address and your connection, and try again"
    return Problem("missing-file", f"nothing could be fetched from {host}: {words}", hint)
