"""The real Radicale on loopback, behind a door that counts requests and can answer in its place."""

import base64
import threading
from wsgiref.simple_server import WSGIRequestHandler, make_server

import httpx2
from radicale import Application, config

USER, PASSWORD = "teen", "app-password-1234"


class _Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


class Radicale:
    def __init__(self, folder):
        folder.mkdir()
        (folder / "users").write_text(f"{USER}:{PASSWORD}")
        auth = {"type": "htpasswd", "htpasswd_filename": str(folder / "users"), "htpasswd_encryption": "plain"}
        storage = {"filesystem_folder": str(folder)}
        settings = config.load()
        settings.update({"auth": auth | {"delay": "0"}, "storage": storage}, "test")
        self._application, self.folder = Application(settings), folder / "collection-root" / USER
        self.requests = []  # (method, path)
        self.override = lambda method, path: None  # or (status, headers, body)
        self._server = make_server("127.0.0.1", 0, self._answer, handler_class=_Quiet)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def phone(self, method, path, content=b""):
        """A request of his own, from another device."""
        login = {"Authorization": f"Basic {base64.b64encode(f'{USER}:{PASSWORD}'.encode()).decode()}"}
        with httpx2.Client(verify=False, trust_env=False) as client:
            return client.request(method, f"{self.url}{USER}/{path}", content=content, headers=login).raise_for_status()

    def put(self, name, data):
        """Into a calendar of his."""
        if not (self.folder / "family").exists():
            self.phone("MKCALENDAR", "family/")
        self.phone("PUT", f"family/{name}", data)

    def _answer(self, environ, start_response):
        self.requests.append(request := (environ["REQUEST_METHOD"], environ["PATH_INFO"]))
        if not (reply := self.override(*request)):
            return self._application(environ, start_response)
        environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
        status, headers, body = reply
        start_response(f"{status} Scripted", list(headers.items()))
        return [body]
