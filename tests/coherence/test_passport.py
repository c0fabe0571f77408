import json
import pickle
import random
import time

import jwt
import pytest
from paths import DATA

from surefoot import InputError
from surefoot.coherence import CrossOrgPassport, PassportVerifier

PRIVATE, PUBLIC = CrossOrgPassport.generate_keys()
OTHER_PRIVATE, OTHER_PUBLIC = CrossOrgPassport.generate_keys()
HEADER = {"typ": "surefoot-passport+jwt"}


def issue(key=PRIVATE, org="acme", **options):
    return CrossOrgPassport.issue("büro-7", org, key, **{"audience": "shop", **options})


def payload_of(passport):
    return jwt.decode(passport.token, options={"verify_signature": False})


def failures(passport, **options):
    verifier = PassportVerifier({"acme": PUBLIC, "other": OTHER_PUBLIC}, audience="shop", **options)
    verdict = verifier.verify(passport)
    names = [name for name, _ in verdict.failures]
    assert verdict.accepted == (not names)
    assert verdict.signature_ok == (not {"format", "issuer", "signature"} & set(names))
    assert verdict.safety_event.policy_decision == ("block" if names else "allow")
    return names


def test_a_passport_travels_as_its_token():
    token = issue(claims={"role": "buyer", "limits": [1, 2]}).token
    passport = CrossOrgPassport(token)
    assert failures(passport, required={"limits": (1, 2)}) == []
    assert (passport.agent_id, passport.issuing_org) == ("büro-7", "acme")
    assert passport.claims == {"role": "buyer", "limits": [1, 2]}
    assert token[-20:] not in repr(passport)


def test_a_stored_passport_of_version_1_is_read_and_has_the_fields_of_a_new_one():
    stored = json.loads((DATA / "passport-v1.json").read_text())
    passport = CrossOrgPassport(stored["token"])
    verifier = PassportVerifier({"acme": stored["public_key"]}, audience="shop", required={"role": "buyer"})
    verifier.clock = lambda: stored["valid_at"]
    assert verifier.verify(passport).accepted
    assert payload_of(passport).keys() == payload_of(issue()).keys()


def test_a_plain_jwt_library_can_verify_it():
    assert jwt.decode(issue().token, PUBLIC, ["EdDSA"], audience="shop", issuer="acme")["sub"] == "büro-7"


@pytest.mark.parametrize(
    ("age", "expected"),
    [(-61, ["issue_time"]), (-60, []), (99.9, []), (100, ["expiry"]), (float("nan"), ["expiry"])],
)
def test_it_is_valid_for_its_lifetime(age, expected):
    passport = issue(lifetime=100)
    assert failures(passport, clock=lambda: payload_of(passport)["iat"] + age) == expected


def test_every_failed_condition_is_listed():
    passport = issue(audience="bank", claims={"audited": 1})
    found = failures(passport, required={"audited": True, "role": None}, clock=lambda: time.time() + 7200)
    assert found == ["expiry", "audience", "claim:audited", "claim:role"]


def test_only_the_named_issuers_key_counts():
    assert failures(issue(OTHER_PRIVATE)) == ["signature"]
    assert failures(issue(org="stranger")) == ["issuer"]
    assert failures(issue(OTHER_PRIVATE, "other")) == []


@pytest.mark.parametrize(("key", "algorithm"), [(None, "none"), ("k" * 32, "HS256")])
def test_another_algorithm_is_refused(key, algorithm):
    assert failures(CrossOrgPassport(jwt.encode(payload_of(issue()), key, algorithm, HEADER))) == [
        "signature"
    ]


def test_a_changed_character_is_refused():
    token, rng = issue().token, random.Random(0)
    for place in range(len(token) - 1):  # The last character has bits that carry nothing.
        other = rng.choice([char for char in "Az0_.ü" if char != token[place]])
        assert failures(CrossOrgPassport(token[:place] + other + token[place + 1 :]))


@pytest.mark.parametrize("change", [{"version": 2}, {"exp": None}, {"exp": "9" * 12}, {"claims": []}])
def test_a_signed_token_of_another_shape_is_refused(change):
    token = jwt.encode(payload_of(issue()) | change, PRIVATE, "EdDSA", HEADER)
    assert failures(CrossOrgPassport(token)) == ["format"]


def test_what_is_no_passport_is_a_refusal_and_not_an_error():
    other_use = jwt.encode(payload_of(issue()), PRIVATE, "EdDSA")
    for token in ["", "a.b.c", "\ud83d", None, b"a.b.c", "a" * 70_000, other_use]:
        assert failures(CrossOrgPassport(token)) == ["format"]


def test_a_verifier_can_be_sent_to_another_process():
    verifier = pickle.loads(pickle.dumps(PassportVerifier({"acme": PUBLIC}, audience="shop")))
    assert verifier.verify(issue()).accepted


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: issue(PUBLIC), "private_key must be an Ed25519 private key"),
        (lambda: issue(None), "private_key"),
        (lambda: issue(org=" "), "issuing_org"),
        (lambda: issue(lifetime=0), "lifetime"),
        (lambda: issue(claims={"when": object()}), "claims must be a dict of JSON"),
        (lambda: issue(claims={"text": "a" * 70_000}), "longer than"),
        (lambda: PassportVerifier({"acme": PRIVATE}, audience="shop"), "'acme' must be an Ed25519 public"),
        (lambda: PassportVerifier(PUBLIC, audience="shop"), "issuer_keys"),
        (lambda: failures(issue().token), "must be a CrossOrgPassport"),
        (lambda: CrossOrgPassport("junk").agent_id, "not a passport"),
    ],
)
def test_bad_input_is_named_and_no_key_is_shown(call, cause):
    with pytest.raises(InputError, match=cause) as raised:
        call()
    assert PRIVATE.splitlines()[1] not in str(raised.value)
