"""An import-linter contract that finds the games by itself, so a new one is covered at once."""

from importlinter import Contract, ContractCheck, fields, output


class GamesStandAlone(Contract):
    """A game is any package with a `game` module. It may import only itself and `may_import`.

    Nothing imports a game: the catalog loads them by name.
    """

    may_import = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        packages = graph.find_children("games")
        games = {package for package in packages if f"{package}.game" in graph.modules}
        faults = []
        for importer in sorted(graph.find_descendants("games")):
            for imported in graph.find_modules_directly_imported_by(importer):
                here, there = _package(importer), _package(imported)
                allowed = here == there or there in self.may_import or there not in packages
                if not allowed and games & {here, there}:
                    faults.append(f"{importer} imports {imported}")
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)


def _package(module):
    return ".".join(module.split(".")[:2])
