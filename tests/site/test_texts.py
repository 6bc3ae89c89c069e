import json
import re

import pytest

from durak.coach.grades import GRADES
from durak.coach.habits import HABITS, STAGES
from durak.engine.refusal import CAUSES
from durak.session.tutorial import LESSONS
from durak.site import wheels
from tests.servers import ROOT

CATALOGS = {
    path.stem: json.loads(path.read_text(encoding="utf-8")) for path in ROOT.glob("web/locales/*")
}
ENGLISH = CATALOGS["en"]
PLURALS = {"ru": {"one", "few", "many"}, "uk": {"one", "few", "many"}, "ro": {"one", "few"}}


def blanks(entry):
    forms = entry.values() if isinstance(entry, dict) else [entry]
    return {frozenset(re.findall(r"\{\w+", form)) for form in forms}


def sources(pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in ROOT.glob(pattern))


@pytest.mark.parametrize("language", sorted(CATALOGS))
def test_a_catalog_has_every_key_blank_and_plural(language):
    catalog = CATALOGS[language]
    assert catalog.keys() == ENGLISH.keys()
    for key, english in ENGLISH.items():
        assert blanks(catalog[key]) == blanks(english), key
        if isinstance(english, dict):
            assert catalog[key].keys() >= {"other", *PLURALS.get(language, ())}, key


def test_every_key_that_the_code_names_exists():
    page = re.findall(r'(?:\bt\(|key: )"([\w.]+)"', sources("web/src/**/*.js*"))
    used = {
        *page,
        *(f"habit.{name}" for name in HABITS),
        *(f"stage.{name}" for name in STAGES),
        *(f"error.{code}" for code in CAUSES),
        *(f"grade.{grade}" for grade in GRADES),
        *(f"lesson.{lesson}" for lesson in LESSONS),
    }
    assert len(used) > 200
    assert used - ENGLISH.keys() == set()


def test_every_refusal_that_python_can_give_the_page_has_a_text():
    files = [
        path
        for part in wheels.PACKAGES
        for path in wheels.sources(ROOT, part)
        if path.suffix == ".py"
    ]
    code = "".join(path.read_text(encoding="utf-8") for path in files if path.stem != "api")
    codes = re.findall(r'(?:InputError|IllegalMoveError)\(\s*"(\w+)"', code)
    used = {*(f"error.{name}" for name in codes), *re.findall(r'"key": "([\w.]+)"', code)}
    assert {"error.not_finite", "error.no_resigning", "warning.rule_ignored"} <= used
    assert used - ENGLISH.keys() == set()
