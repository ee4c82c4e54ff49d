import re
from pathlib import Path
from uuid import uuid4

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.support.guests import ok


@pytest.fixture
def description(site):
    return ok(site.session().get(f"{site.url}/api/openapi.json"))


def checker(description, schema):
    return Draft202012Validator({**schema, "components": description["components"]})


def test_the_description_is_valid_and_has_every_route_of_the_api(site, description):
    validate(description)
    served = {
        (re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule), method.lower())
        for rule in site.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/") or rule.rule.endswith("z")
    }
    described = {(path, method) for path, item in description["paths"].items() for method in item}
    assert described == served


def test_schemas_keep_the_names_that_generated_clients_know(description):
    names = set(description["components"]["schemas"])
    assert set(Path(__file__).with_name("schemas.txt").read_text().split()) - names == set()
    # A number would mean that one service has two types of a name.
    assert [name for name in names if not name.isalpha()] == []


def test_a_field_is_explained_by_its_docstring_or_its_parents(description):
    fields = description["components"]["schemas"]["WordleView"]["properties"]
    assert fields["turn"]["description"] == "The seat that guesses next in co-op."
    assert "description" in fields["step"]
    assert "description" not in fields["length"]


def test_it_lists_every_code_and_the_size_limit(description):
    codes = description["components"]["schemas"]["Error"]["properties"]["code"]["enum"]
    assert {"not_your_turn", "name_taken", "bad_origin"} <= set(codes)
    assert all(f"`{code}`" in description["info"]["description"] for code in codes)
    assert "262144 bytes" in description["info"]["description"]


@pytest.mark.parametrize("game", ["familiada", "impostor", "wordle"])
def test_real_tables_fit_it(site, description, game):
    party = site.party(3)
    party.host.start(game)
    table = checker(description, {"$ref": "#/components/schemas/Table"})
    for seen in (party.host.table(), party.players[0].table(), party.host.table(screen=True)):
        table.validate(seen)


def test_it_tells_a_good_command_from_a_bad_one(description):
    operation = description["paths"]["/api/rooms/{code}/commands"]["post"]
    body = checker(description, operation["requestBody"]["content"]["application/json"]["schema"])
    start = {"id": str(uuid4()), "type": "start", "game": "wordle"}
    assert body.is_valid(start | {"settings": {"length": 6}})
    assert not body.is_valid(start | {"settings": {"length": 99}})
    assert not body.is_valid({"type": "shuffle"})
