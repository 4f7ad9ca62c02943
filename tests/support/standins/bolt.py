"""A Bolt server for the Neo4j store: ArcadeDB in a process of its own, or the one that TEST_NEO4J_URL names."""

import asyncio
import contextlib
import os
import socket
import subprocess
import sys
import time

import pytest
from pydantic import SecretStr

from satchel.toolservers.memory.settings import Neo4jSettings

PASSWORD = "test-password"
START_SECONDS = 120


def query(server, cypher):
    from neo4j import GraphDatabase

    auth = server.user, server.password.get_secret_value()
    with GraphDatabase.driver(server.url, auth=auth) as driver, driver.session(database=server.database) as session:
        return session.run(cypher).values()


def empty(server):
    for label in ("SatchelMemory", "SatchelEntity"):
        query(server, f"MATCH (n:{label}) DETACH DELETE n")


@pytest.fixture(scope="session")
def bolt_server(tmp_path_factory):
    if url := os.environ.get("TEST_NEO4J_URL"):
        user, password = os.environ.get("TEST_NEO4J_USER", "neo4j"), os.environ["TEST_NEO4J_PASSWORD"]
        server = Neo4jSettings(url=url, user=user, password=SecretStr(password))
        assert query(server, "MATCH (m:SatchelMemory) RETURN count(m)") == [[0]], "the tests would delete its memories"
        yield server
    else:
        with arcadedb(tmp_path_factory.mktemp("bolt")) as server:
            yield server


@pytest.fixture
def bolt(bolt_server):
    yield bolt_server.model_copy()
    empty(bolt_server)


@contextlib.contextmanager
def arcadedb(folder):
    from neo4j.exceptions import DriverError, Neo4jError

    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        ports = [str(taken.getsockname()[1]) for taken in (one, other)]
    server = Neo4jSettings(url=f"bolt://127.0.0.1:{ports[0]}", user="root", password=SecretStr(PASSWORD))
    log, deadline = folder / "output", time.monotonic() + START_SECONDS
    command = [sys.executable, "-P", __file__, *ports]
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=output, stderr=output) as process,
    ):
        while True:  # the port opens before the database does
            assert process.poll() is None and time.monotonic() < deadline, f"no Bolt server: {log.read_text()}"
            with contextlib.suppress(DriverError, Neo4jError):
                query(server, "RETURN 1")
                break
            time.sleep(0.2)
        yield server


class Wire:
    """A port on loopback that passes bytes on to a server, or hangs up, or stays silent."""

    def __init__(self, server=None):
        self.state, self._server, self._writers = "up" if server else "cut", server, []

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"bolt://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()

    def cut(self):
        self.state = "cut"
        for writer in self._writers:
            writer.close()

    async def _accept(self, reader, writer):
        self._writers.append(writer)
        if self.state == "cut":
            writer.close()
        elif self.state == "up":
            far_reader, far_writer = await asyncio.open_connection(*self._server.url.split("//")[1].rsplit(":", 1))
            self._writers.append(far_writer)
            await asyncio.gather(self._pass(reader, far_writer), self._pass(far_reader, writer), return_exceptions=True)

    async def _pass(self, reader, writer):
        while data := await reader.read(65536):
            if self.state == "up":
                writer.write(data)
        writer.close()


if __name__ == "__main__":
    from arcadedb_embedded import ArcadeDBServer

    config = {
        "host": "127.0.0.1",
        "bolt_host": "127.0.0.1",
        "bolt_port": int(sys.argv[1]),
        "http_port": int(sys.argv[2]),
        "server_plugins": "Bolt:com.arcadedb.bolt.BoltProtocolPlugin",
        "server_defaultDatabases": "neo4j[root]",
    }
    running = ArcadeDBServer("data", root_password=PASSWORD, config=config, jvm_kwargs={"heap_size": "512m"})
    running.start()
    sys.stdin.read()  # until the tests end, however they end
    os._exit(0)
