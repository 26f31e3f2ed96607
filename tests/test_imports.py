import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import wordgames

SOURCE = Path(wordgames.__file__).parent


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions and for type checking count too. A CycleError names the files."""
    graph = grimp.build_graph("wordgames", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) - {module} for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("wordgames.demo.chats") < order.index("wordgames.demo.telegram")


def test_no_folder_is_a_heap():
    modules = Counter(path.parent for path in SOURCE.rglob("*.py"))
    assert [folder for folder, count in modules.items() if count > 15] == []


def test_at_most_three_files_outside_the_games_own_rooms_name_a_kind():
    names_a_kind = re.compile(
        r"""import .*\b(Wordle|Fillword)\b|\.(wordle|fillword)[. ].*import|["'](wordle|fillword)["']"""
    )
    paths = (
        it.relative_to(SOURCE) for it in SOURCE.rglob("*.py") if names_a_kind.search(it.read_text("utf-8"))
    )
    outside = [it for it in paths if not {"engine", "solver", "games", "coach"} & {*it.parent.parts, it.stem}]
    assert len(outside) <= 3, outside
