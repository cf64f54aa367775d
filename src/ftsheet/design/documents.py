"""Finds and reads the documents that a user names: by a path, a folder, a wildcard, `file#CLASS` or a stock id."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ftsheet.design.foreign_formats import FOREIGN_FORMATS, load_foreign_format
from ftsheet.design.model import Document, Origin
from ftsheet.design.named_files import named_path
from ftsheet.design.parsed_stock import find_parsed
from ftsheet.design.stock import find_stock, find_stock_group, stock_file, stock_groups, stock_ids
from ftsheet.kinds import PLUGINS
from ftsheet.messages.english import listing, nearest, quote, squash, suggestion
from ftsheet.messages.problems import InputError, Place, Problem, error, refuse
from ftsheet.messages.text import advice, option
from ftsheet.source.coercion import key_value
from ftsheet.source.nodes import Node
from ftsheet.source.text import read_bundled_text, read_text
from ftsheet.source.validation import validate_document

FORMAT = 1
DESIGN_KINDS = ("ship", "small-craft", "base", "settlement", *(plugin.kind for plugin in PLUGINS))
FLEET_KINDS = ("fleet", "scenario")
KINDS = (*DESIGN_KINDS, *FLEET_KINDS, "rules")
ENDINGS = (".yaml", ".yml")
JSON = ".json"
MAX_CHAIN = 20
"""The most files that may name one another in turn, as with `based_on` or `include`."""


class Reference(NamedTuple):
    """One file, and perhaps one class in it."""

    path: Path
    stock_id: str | None = None
    class_name: str | None = None
    in_folder: bool = False
    """It was found in a folder or a stock group, and not named by itself."""


class Library:
    """Finds files and reads their documents, each file only once."""

    def __init__(self) -> None:
        self.paths: set[Path] = set()
        """Every file and folder that was looked for, found or not: a change to any may change the result."""
        self.read_file: Callable[[Reference], list[Document]] = documents_in
        """Gives a file's documents. A job that has them read elsewhere replaces it."""
        self._documents: dict[tuple[Path, str | None], list[Document]] = {}

    def expand(self, typed: str) -> list[Reference]:
        """Return the files that a command's argument stands for."""
        path = _as_path(typed, Path())
        if os.path.isdir(path):
            return self._list_folder(path)
        if not os.path.exists(path):
            if group := find_stock_group(typed):
                return [Reference(stock_file(stock_id), stock_id, in_folder=True) for stock_id in group]
            import glob

            # Windows shells leave wildcards to the program.
            if matches := sorted(glob.glob(str(path), recursive=True)):
                return [found for match in matches for found in self.expand(match)]
        return [self.locate(typed, None)]

    def locate(self, typed: str, written_at: Place | None) -> Reference:
        """Return the file meant by a path or a stock id. One written in a file is relative to that file."""
        folder = Path(written_at.file).parent if written_at else Path()
        name, hash_sign, class_name = typed.rpartition("#")
        whole = _as_path(typed, folder)
        if os.path.exists(whole) and not os.path.isdir(whole):
            return Reference(whole)
        if hash_sign:
            part = Path(written_at.file) if written_at and not name else _as_path(name, folder)
            if os.path.isfile(part):
                return Reference(part, class_name=class_name)
        self.paths.add(whole)
        if not typed.lower().endswith(ENDINGS) and (stock_id := find_stock(typed)):
            own = next((typed + ending for ending in ENDINGS if os.path.isfile(f"{whole}{ending}")), None)
            if own and squash(typed) != squash(stock_id):
                message = f"{quote(typed)} could be your file or a stock design; write {quote(own)} or `{stock_id}`"
                raise refuse("ambiguous", message, written_at or Place(typed))
            return Reference(stock_file(stock_id), stock_id)
        raise refuse("not-found", _describe_not_found(name or typed, folder), written_at or Place(typed))

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        """Return the documents of a file, or only those of the class that the reference names."""
        key = (reference.path, reference.stock_id)
        if key not in self._documents:
            self.paths.add(reference.path)
            self._documents[key] = self.read_file(reference)
        documents = self._documents[key]
        if reference.class_name is None:
            return documents
        chosen = _select_class(documents, reference.class_name)
        if not chosen:
            titles = [_class_name(document) for document in documents]
            fix = suggestion(reference.class_name, filter(None, titles)) if any(titles) else "remove the `#`"
            message = f"{quote(reference.path.name)} has no class {quote(reference.class_name)}; {fix}"
            raise refuse("not-found", message, written_at or Place(str(reference.path)))
        return chosen

    def only_document(self, typed: str, written_at: Place | None) -> Document:
        """Return the one design that a path or a stock id names. Raise `InputError` if there is not just one."""
        reference = self.locate(typed, written_at)
        documents = self.documents(reference, written_at)
        designs = [document for document in documents if document.kind not in (*FLEET_KINDS, "rules")]
        place = written_at or documents[0].origin.place
        if not designs:
            raise refuse("wrong-kind", f"{quote(typed)} is a {documents[0].kind} file; name a ship's design", place)
        if len(designs) > 1:
            if reference.class_name is None:
                fix = f"choose one, as in {quote(f'{reference.path.name}#{_class_name(designs[0])}')}"
            else:
                fix = "give each a class of its own"
            raise refuse("several-designs", f"{quote(typed)} holds {len(designs)} designs; {fix}", place)
        if designs[0].kind is None:
            raise InputError(*designs[0].problems)
        return designs[0]

    def validated(self, document: Document, problems: list[Problem]) -> Node:
        """Return the document's data, checked against its schema. What is wrong is dropped and added to `problems`."""
        return document.node if document.is_known_valid else validate_document(document.node, document.schema, problems)

    def find_picture(self, name: Node) -> Node:
        """Return a picture's name, to be read later. A library that may not open files encloses the content in it."""
        self.paths.add(named_path(name))
        return name

    def _list_folder(self, folder: Path) -> list[Reference]:
        """Return a folder's YAML files, or its JSON files if it has none. JSON beside YAML is probably an export."""
        yaml_files: list[Reference] = []
        json_files: list[Reference] = []
        for parent, folders, files in os.walk(folder):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            self.paths.add(Path(parent))
            paths = [Path(parent, name) for name in sorted(files) if not name.startswith(".")]
            yaml_files += [Reference(path, in_folder=True) for path in paths if path.suffix.lower() in ENDINGS]
            json_files += [Reference(path) for path in paths if path.suffix.lower() == JSON]
        if not yaml_files and not json_files:
            raise refuse("not-found", "this folder has no .yaml or .json files; name one that has", Place(str(folder)))
        return yaml_files or json_files


def _as_path(typed: str, folder: Path) -> Path:
    """Return the path that a user typed. Backslashes are separators unless a file really has them in its name."""
    literal = folder / typed
    return literal if os.path.exists(literal) else folder / os.path.expanduser(typed.replace("\\", "/"))


def _describe_not_found(typed: str, folder: Path) -> str:
    """Return the message for a name that is neither a file nor a stock design, with the likeliest fix."""
    path = _as_path(typed, folder)
    if os.path.isdir(path) or find_stock_group(typed):
        return f"{quote(typed)} is a folder or a whole fleet; name one design in it"
    if os.path.isfile(f"{path}.txt"):
        return f"there is no {quote(typed)}, but an editor has saved {quote(f'{typed}.txt')}; rename that"
    try:
        beside = [name for name in os.listdir(path.parent) if name.lower().endswith((*ENDINGS, JSON))]
    except (OSError, ValueError):
        beside = []
    meant = nearest(path.stem, {Path(name).stem: str(Path(typed).parent / name) for name in beside})
    if not meant and not typed.lower().endswith(ENDINGS):
        by_name = {stock_id.partition("/")[2]: stock_id for stock_id in stock_ids()}
        meant = nearest(path.name, by_name | {group: group for group in stock_groups()})
    fix = f"did you mean {quote(meant)}?" if meant else "check the path, or see `ftsheet catalog ships`"
    return f"there is no file or stock design {quote(typed)}; {fix}"


def _select_class(documents: list[Document], name: str) -> list[Document]:
    """Return the documents that `#name` selects: by anchor, else by exact class name, else by any spelling of it."""
    return (
        [document for document in documents if document.anchor and document.anchor == name]
        or [document for document in documents if _class_name(document) == name]
        or [document for document in documents if squash(_class_name(document)) == squash(name)]
    )


def _class_name(document: Document) -> str:
    node = key_value(document.node, "class") if isinstance(document.node.value, dict) else None
    return node.text if node else ""


def documents_in(reference: Reference, text: str | None = None) -> list[Document]:
    """Parse a file into documents. `text`, if given, stands in for the file's content."""
    problems: list[Problem] = []
    file = str(reference.path)
    if text is None:
        text = read_bundled_text(reference.path) if reference.stock_id else read_text(reference.path, problems)
    if text.startswith('{"kind":"game"'):
        message = "this is a game; give it with " + option("game") + ", or to `ftsheet game status`"
        raise refuse("wrong-kind", message, Place(file))
    if reference.path.suffix.lower() not in ENDINGS and (saved := _read_foreign(reference.path, text)):
        return [saved[0]._replace(problems=(*problems, *saved[0].problems)), *saved[1:]]
    if reference.stock_id and (nodes := find_parsed(text, file)):
        return [document._replace(is_known_valid=True) for document in _to_documents(nodes, reference, problems)]
    from ftsheet.source.yaml_reader import read_documents

    nodes = read_documents(text, file, problems)
    if not nodes:
        raise refuse(
            "empty", "the file is empty" + advice("`ftsheet new NAME` writes a design to start from"), Place(file)
        )
    return _to_documents(nodes, reference, problems)


def _to_documents(nodes: list[Node], reference: Reference, problems: list[Problem]) -> list[Document]:
    """Return a document for each node of one file, with those of the file's `problems` that lie in its lines."""
    file = reference.stock_id or str(reference.path)
    stem = reference.stock_id.replace("/", "-") if reference.stock_id else reference.path.stem
    real_path = os.path.realpath(reference.path)
    starts = [0, *(node.place.line for node in nodes[1:]), float("inf")]
    documents = []
    for index, node in enumerate(nodes):
        own = [each for each in problems if each.place and starts[index] <= each.place.line < starts[index + 1]]
        origin = Origin(file, f"{stem}-{index + 1}" if len(nodes) > 1 else stem, node.place)
        kind = _read_kind(node, own)
        documents.append(Document(origin, kind, node, tuple(own), (real_path, index)))
    return documents


def _read_foreign(path: Path, text: str) -> list[Document]:
    """Return the documents of a file that another program saved, or none if it is in no such format."""
    for name in FOREIGN_FORMATS:
        if documents := load_foreign_format(name).read_documents(path, text):
            return documents
    return []


def _read_kind(node: Node, problems: list[Problem]) -> str | None:
    """Return the document's `kind`; or None, with the reason added to `problems`."""
    if not isinstance(node.value, dict):
        found = "a list" if isinstance(node.value, list) else "plain text"
        message = f"this is {found}, not a design; write lines such as `class: Resolute`, with a space after the colon"
        problems.append(error("not-a-design", message, node.place))
        return None
    version = key_value(node, "format")
    if version and version.text.replace(".", "", 1).isdecimal() and float(version.text) > FORMAT:
        message = f"this file is in format {version.text}, and this ftsheet reads format {FORMAT}; upgrade ftsheet"
        problems.append(error("newer-format", message, version.place))
        return None
    kind = key_value(node, "kind")
    if kind is None:
        for key, meant in (("ships", "fleet"), ("squadrons", "fleet"), ("sides", "scenario")):
            if key_value(node, key) and not key_value(node, "class"):
                problems.append(error("missing-key", f"this has `{key}`; add the line `kind: {meant}`", node.place))
                return None
        return "ship"
    known = {squash(name): name for name in KINDS}
    if squash(kind.text) not in known:
        fix = suggestion(kind.text, KINDS, f"this ftsheet reads {listing(f'`{name}`' for name in KINDS)}")
        problems.append(error("bad-value", f"unknown kind {quote(kind.text)}; {fix}", kind.place))
    return known.get(squash(kind.text))
