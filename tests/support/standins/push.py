"""A browser's push service, together with the browser's keys. It decrypts by RFC 8291 and checks by RFC 8292 itself."""

import json
import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.standins.server import StandIn


class Received(NamedTuple):
    data: str
    seconds: int
    signed_by: str

    @property
    def words(self):
        return json.loads(self.data)["body"]


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return urlsafe_b64decode(text + "==")


def _key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class PushService(StandIn):
    def __init__(self, clock):
        self._clock, self._key, self._auth = clock, ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.taken, self.status = [], 201
        super().__init__()

    def subscription(self, name="phone"):
        keys = {"p256dh": _encoded(self._point), "auth": _encoded(self._auth)}
        return {"endpoint": f"{self.url}/send/{name}", "expirationTime": None, "keys": keys}

    @property
    def words(self):
        return [each.words for each in self.taken]

    def answer(self, request):
        assert request.headers["content-encoding"] == "aes128gcm" and len(request.body) <= 4096
        signer = self._signer(request.headers["authorization"])
        received = Received(self._decrypted(request.body), int(request.headers["ttl"]), signer)
        if self.status == 201:
            self.taken.append(received)
        return self.status, b""

    def _signer(self, authorization):
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.([\w-]+), ?k=([\w-]+)", authorization).groups()
        r, s = (int.from_bytes(half) for half in (_decoded(signature)[:32], _decoded(signature)[32:]))
        _key_at(_decoded(key)).verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(_decoded(signed.split(".")[1]))
        assert claims["aud"] == self.url and 0 < claims["exp"] - self._clock() <= 86_400
        return key

    def _decrypted(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _key_at(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2").decode()
