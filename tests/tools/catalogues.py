"""Brings each language's catalogue up to date with the code, and compiles it: `make catalogues`."""

import ast
import io
import re

from babel.messages import Catalog, extract, mofile, pofile

from bot.locales import FOLDER

KEYWORDS = {"Text": (1,), "Help": (1,), "Plural": (1, 2), "Sense": ((1, "c"), 2)}

# A message of up to this many words gets a comment for its translators.
SHORT = 4
USES = {
    "offer": "The label of a button or a menu entry: something to do.",
    "Group": "The title of a menu.",
    "head": "The title of a card, or a heading in it.",
    "ask": "The heading above a list of names.",
    "say": "A line on a card, or part of one.",
    "note": "A line in a card's footer.",
    "Term": "One part of a sum, beside its number.",
    "Help": "The description of a command or of an option.",
    "Refusal": "Said to someone whose command cannot be carried out.",
    "InjuryRow": "The name or the effect of a critical injury.",
    "GlossaryTerm": "A term that /rules explains. People type it.",
}


def template():
    """Every message in the code, with the files that use it. A short one also says where and how it is used."""
    found = Catalog(project="panicbot")
    for path in sorted(FOLDER.parent.rglob("*.py")):
        uses = uses_in(path)
        for line, message, _, context in extract.extract_from_file("python", path, KEYWORDS):
            place = path.relative_to(FOLDER.parents[1]).as_posix()
            is_short = len(forms(message)[0].split()) <= SHORT
            comments = [uses[line]] if is_short and line in uses else []
            found.add(message, locations=[(place, None)], auto_comments=comments, context=context)
    return found


def uses_in(path):
    """By line, what the code there does with a message. An inner use takes the place of the one around it."""
    uses = {}
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if use := use_of(node):
            uses |= dict.fromkeys(range(node.lineno, node.end_lineno + 1), use)
    return uses


def use_of(node):
    match node:
        case ast.ClassDef(name=name, bases=[ast.Name(id="Word")]):
            return f"The name of one {re.sub(r'(?<=[a-z])(?=[A-Z])', ' ', name).lower()}. People may type it."
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return f"Used in {name}."
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)) if name.isupper():
            return None if node.col_offset else f"One of {name.strip('_').replace('_', ' ').lower()}."
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return USES.get(name)
    return None


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def codes():
    return sorted(folder.name for folder in FOLDER.iterdir() if folder.is_dir() and folder.name != "__pycache__")


def path_of(code):
    return FOLDER / code / "LC_MESSAGES" / "panicbot.po"


def read(code):
    if not path_of(code).exists():
        header = "# panicbot's messages. Model-translated: corrections are welcome."
        unnamed = dict.fromkeys(["version", "msgid_bugs_address", "last_translator", "language_team"], "-")
        return Catalog(code, header_comment=header, project="panicbot", fuzzy=False, **unnamed)
    with path_of(code).open("rb") as file:
        return pofile.read_po(file, code)


def compiled(catalogue):
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def write(code, catalogue):
    path = path_of(code)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(code)))
    if (former := path.with_stem("formerly")).exists():
        with former.open("rb") as file:
            former.with_suffix(".mo").write_bytes(compiled(pofile.read_po(file, code)))


def updated(code, messages):
    catalogue = read(code)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    for message in filter(lambda message: message.id, messages):
        catalogue.get(message.id, message.context).auto_comments = list(message.auto_comments)
    return catalogue


if __name__ == "__main__":
    messages = template()
    for code in codes():
        catalogue = updated(code, messages)
        write(code, catalogue)
        print(f"{code}: {sum(not all(forms(message.string)) for message in catalogue)} left to translate")
