from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions and for type checking count too. A CycleError names the files."""
    graph = grimp.build_graph("wordgames", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) - {module} for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("wordgames.demo.chats") < order.index("wordgames.demo.telegram")
