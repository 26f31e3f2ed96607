import re
from pathlib import Path
from typing import is_typeddict

from wordgames import web
from wordgames.web.api import shapes


def test_the_pages_types_have_the_fields_that_the_api_answers_with():
    source = (Path(web.__file__).parent / "static/app/shapes.js").read_text(encoding="utf-8")
    types = re.findall(r"\{\{(.*?)\}\} (\w+)", source, re.DOTALL)
    assert {name: set(re.findall(r"(\w+):", fields)) for fields, name in types} == {
        name: set(it.__annotations__) for name, it in vars(shapes).items() if is_typeddict(it)
    }
