"""A real Caddy on loopback. Its certificate authority is its own, lies in the test's folder, and is trusted nowhere."""

import contextlib
import shutil
import socket
import ssl
import subprocess

from satchel.cli.address_step import IMPORT, NO_ADDRESSES
from tests.support.standins.server import eventually

OPTIONS = """{{
	admin off
	default_bind 127.0.0.1
	local_certs
	skip_install_trust
	auto_https disable_redirects
	storage file_system {folder}/data
	log {{
		{log}
	}}
	servers {{
		protocols h1 h2
	}}
}}
"""


class Caddy:
    def __init__(self, folder):
        self.folder, self._process = folder, None
        self.authority = folder / "data/pki/authorities/local/root.crt"
        self._held = socket.socket()  # as the `web_port` fixture does
        self._held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._held.bind(("127.0.0.1", 0))
        self.port = self._held.getsockname()[1]
        self.origin = f"https://localhost:{self.port}"
        folder.mkdir()

    def serve(self, site):
        """`site` is imported unchanged, by the line that the set-up has the parent add."""
        self._stop()
        (self.folder / "satchel-1.caddy").write_text(site)
        (self.folder / "Caddyfile").write_text(OPTIONS.format(folder=self.folder, log=NO_ADDRESSES) + IMPORT + "\n")
        with (self.folder / "log").open("w") as log:
            self._process = subprocess.Popen(
                [shutil.which("caddy"), "run"], cwd=self.folder, env={"HOME": str(self.folder)}, stderr=log
            )
        eventually(self._shakes_hands, "Caddy and its certificate")

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.authority)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def close(self):
        self._stop()
        self._held.close()

    def _shakes_hands(self):
        assert self._process.poll() is None, self.log
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as plain:
            self.trust.wrap_socket(plain, server_hostname="localhost").close()
            return True

    def _stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
