"""The preview server."""

import gzip
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from lostgames._site.errors import BuildError
from lostgames._site.serve import open_server


@pytest.fixture
def server(tmp_path):
    (tmp_path / "site/rules").mkdir(parents=True)
    for name in ("a.wasm", "a.mjs", "rules/index.html", "../private.txt"):
        (tmp_path / "site" / name).write_text(name)
    with open_server(tmp_path / "site", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, headers=None):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/a.wasm", "application/wasm"), ("/a.mjs", "text/javascript"), ("/rules/?a=b", "text/html")],
)
def test_files_come_typed_compressed_and_open_to_other_origins(server, path, kind):
    status, headers, body = get(server, path, {"Accept-Encoding": "gzip"})
    assert (status, headers.get_content_type()) == (200, kind)
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert gzip.decompress(body) == get(server, path)[2]
    assert get(server, path, {"If-None-Match": headers["ETag"]})[0] == 304


def test_a_folder_gains_its_slash(server):
    assert get(server, "/rules")[1]["Location"] == "/rules/"


@pytest.mark.parametrize("path", ["/missing", "/", "/../private.txt", "/a%00", "/" + "a" * 300])
def test_nothing_but_the_sites_files_is_served(server, path):
    assert get(server, path)[0] == 404


def test_a_busy_port_gives_way_to_the_next_on_loopback(server, tmp_path):
    with open_server(tmp_path, server.server_port) as second:
        assert second.server_address[0] == "127.0.0.1"
        assert second.server_port > server.server_port


def test_an_impossible_port_is_refused(tmp_path):
    with pytest.raises(BuildError, match="70000"):
        open_server(tmp_path, 70000)
