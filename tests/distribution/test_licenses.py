"""Everything that the site ships has its notice, and the package declares its licence."""

import json
import re
import tomllib

import pytest

from tools.build import licenses
from tools.build.files import ROOT


@pytest.mark.parametrize(
    "name",
    ["error-stack-parser", "codedent", "to-json-callback", "Andika", "lean-qr", "workbox-core"],
)
def test_a_notice_names_a_holder_and_gives_the_terms(name):
    sections = re.split(r"\n\n={80}\n", licenses.notices().decode())
    (notice,) = (section for section in sections if name in section)
    assert re.search(r"Copyright (\(c\) )?\w", notice)
    assert "Permission" in notice


def test_the_package_declares_the_licence_of_each_npm_package_in_the_site():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    shipped = (package for place, package in packages.items() if place and not package.get("dev"))
    used = {package["license"].lower() for package in shipped}
    assert used <= set(project["license"].lower().split(" and "))
