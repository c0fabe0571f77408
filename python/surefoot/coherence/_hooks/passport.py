"""An agent's signed, expiring statement of who it is: a JSON Web Token, signed with Ed25519."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from surefoot._common.arguments import check_number, wrong_type
from surefoot._common.errors import InputError
from surefoot.coherence._outcomes.safety_event import SafetyEvent

_VERSION = 1
_TYPE = "surefoot-passport+jwt"
_ALGORITHM = "EdDSA"
_MAX_CHARACTERS = 2**16
_MAX_LIFETIME = 366 * 86_400
#: How far an issuer's clock may be ahead, in seconds.
_SKEW = 60
_FIELDS = {"iss": str, "sub": str, "aud": str, "iat": int, "exp": int, "claims": dict}


@dataclass(frozen=True)
class PassportVerdict:
    """Whether a passport is accepted, and each of its statements that failed."""

    accepted: bool
    signature_ok: bool
    failures: tuple[tuple[str, str], ...]
    safety_event: SafetyEvent | None = None

    def summary(self) -> str:
        if self.accepted:
            return "all statements proved"
        return (
            f"{len(self.failures)} statement(s) failed" if self.signature_ok else "passport signature failed"
        )


@dataclass(frozen=True)
class CrossOrgPassport:
    """Send `token`, and wrap it again on receipt. Trust the properties only once a verifier accepts it."""

    token: str = field(repr=False)  # Whoever holds it can present it.

    @staticmethod
    def generate_keys() -> tuple[str, str]:
        """A new private key and its public key, as PEM."""
        from cryptography.hazmat.primitives import serialization as formats
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        key, pem = Ed25519PrivateKey.generate(), formats.Encoding.PEM
        private = key.private_bytes(pem, formats.PrivateFormat.PKCS8, formats.NoEncryption())
        public = key.public_key().public_bytes(pem, formats.PublicFormat.SubjectPublicKeyInfo)
        return private.decode(), public.decode()

    @classmethod
    def issue(
        cls,
        agent_id: str,
        issuing_org: str,
        private_key: str | bytes,
        *,
        audience: str,
        claims: Mapping[str, Any] | None = None,
        lifetime: float = 3600,
    ) -> Self:
        """Signs that `agent_id` has `claims`, for the organisation `audience` and for `lifetime` seconds."""
        import jwt

        now = time.time()
        payload = {
            "version": _VERSION,
            "iss": _name("issuing_org", issuing_org),
            "sub": _name("agent_id", agent_id),
            "aud": _name("audience", audience),
            "iat": int(now),
            "exp": int(now + check_number("lifetime", lifetime, 1, _MAX_LIFETIME)),
            "claims": _as_json("claims", claims),
        }
        token = jwt.encode(
            payload, _key("private_key", private_key, private=True), _ALGORITHM, {"typ": _TYPE}
        )
        if len(token) > _MAX_CHARACTERS:
            raise InputError(f"the claims make the passport longer than {_MAX_CHARACTERS:,} characters")
        return cls(token)

    @property
    def agent_id(self) -> str:
        return str(self._payload()["sub"])

    @property
    def issuing_org(self) -> str:
        return str(self._payload()["iss"])

    @property
    def claims(self) -> dict[str, Any]:
        return dict(self._payload()["claims"])

    def _payload(self) -> dict[str, Any]:
        import jwt

        if not isinstance(self.token, str) or len(self.token) > _MAX_CHARACTERS:
            raise InputError(f"a passport is a str of at most {_MAX_CHARACTERS:,} characters")
        try:
            parts = jwt.decode_complete(self.token, options={"verify_signature": False})
        except (jwt.PyJWTError, ValueError, RecursionError) as error:
            raise InputError("the token is not a passport") from error
        payload: dict[str, Any] = parts["payload"]
        if parts["header"].get("typ") != _TYPE or payload.get("version") != _VERSION:
            raise InputError(f"the token is not a passport of version {_VERSION}")
        for name, kind in _FIELDS.items():
            if type(payload.get(name)) is not kind:
                raise InputError(f"the passport has no valid {name!r}")
        return payload


class PassportVerifier:
    """Accepts an unexpired passport that a known issuer signed for this organisation.

    Args:
        issuer_keys: Each trusted organisation's Ed25519 public key, as PEM.
        audience: This organisation's name.
        required: Claims that a passport must have, with these values.
        clock: Gives the Unix time.
    """

    def __init__(
        self,
        issuer_keys: Mapping[str, str | bytes],
        *,
        audience: str,
        required: Mapping[str, Any] | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        if not isinstance(issuer_keys, Mapping):
            raise wrong_type("issuer_keys", "a dict", issuer_keys)
        for issuer, key in issuer_keys.items():
            _key(f"the key of {issuer!r}", key, private=False)
        self.issuer_keys = dict(issuer_keys)
        self.audience = _name("audience", audience)
        self.required = _as_json("required", required)
        self.clock = clock

    def verify(self, passport: CrossOrgPassport) -> PassportVerdict:
        """A malformed passport is a refusal, not an error: it is another party's input."""
        import jwt

        if not isinstance(passport, CrossOrgPassport):
            raise wrong_type("passport", "a CrossOrgPassport", passport)
        try:
            payload = passport._payload()
        except InputError as error:
            return _verdict(False, ("format", str(error)))
        if (pem := self.issuer_keys.get(payload["iss"])) is None:
            return _verdict(False, ("issuer", "the issuer is not trusted"))
        try:
            jwt.PyJWS().decode(passport.token, _key("the issuer's key", pem, private=False), [_ALGORITHM])
        except jwt.PyJWTError:
            return _verdict(False, ("signature", "the issuer did not sign this"))
        return _verdict(True, *self._failures(payload))

    def _failures(self, payload: dict[str, Any]) -> Iterator[tuple[str, str]]:
        now = self.clock()
        if not now < payload["exp"]:
            yield "expiry", "the passport has expired"
        if payload["iat"] > now + _SKEW:
            yield "issue_time", "the passport is dated in the future"
        if payload["aud"] != self.audience:
            yield "audience", "the passport is for another organisation"
        for name, value in self.required.items():
            # Compared as JSON, in which 1 is not true.
            if name not in payload["claims"] or _dumped(payload["claims"][name]) != _dumped(value):
                yield f"claim:{name}", f"the claim must be {value!r}"


def _verdict(signature_ok: bool, *failures: tuple[str, str]) -> PassportVerdict:
    event = SafetyEvent.from_policy_decision(
        hook_id="attestation.passport",
        hook_scope="attestation",
        policy_decision="block" if failures else "allow",
        halt_reason="passport_refused" if failures else "passport_accepted",
        tenant_safe_explanation=f"The passport was {'refused' if failures else 'accepted'}.",
        evidence_refs=[f"passport:{name}" for name, _ in failures],
    )
    return PassportVerdict(not failures, signature_ok, failures, event)


def _name(name: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{name} must be a non-empty string")
    return value


def _dumped(value: object) -> str:
    return json.dumps(value, sort_keys=True)


def _as_json(name: str, values: Mapping[str, Any] | None) -> dict[str, Any]:
    try:
        return dict(json.loads(json.dumps(dict(values or {}), allow_nan=False)))
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must be a dict of JSON values: {error}") from error


def _key(name: str, pem: str | bytes, *, private: bool) -> Any:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
    from cryptography.hazmat.primitives.serialization import load_pem_private_key, load_pem_public_key

    try:
        data = pem.encode() if isinstance(pem, str) else pem
        key = load_pem_private_key(data, None) if private else load_pem_public_key(data)
    except (TypeError, ValueError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey | Ed25519PublicKey):
        raise InputError(f"{name} must be an Ed25519 {'private' if private else 'public'} key, as PEM")
    return key
