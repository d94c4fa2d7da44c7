import ast

from scripts.bundle.options import LEFT_OUT, ROOT


def test_the_games_import_nothing_that_the_builds_leave_out():
    imported = set()
    for path in ROOT.glob("games/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported |= {f"{node.module}.{alias.name}" for alias in node.names}
    assert "panda3d.core.NodePath" in imported
    left_out = tuple(f"{name}." for name in LEFT_OUT)
    assert not [name for name in imported if f"{name}.".startswith(left_out)]
