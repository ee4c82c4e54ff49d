"""Takes out of a static file what a browser has no use for, so that the source needs no build."""

import re
from collections.abc import Mapping

from parlour_web.imports import relative, resolved

_JSDOC = re.compile(rb"^ */\*\*(?:(?!\*/).)*\*/(?=\r?$)", re.MULTILINE | re.DOTALL)
_INDENT_AND_COMMENT = re.compile(rb"^[ \t]*(?://(?: [^\r\n]*)?(?=\r?$))?", re.MULTILINE)
_INDENT = re.compile(rb"^\s+", re.MULTILINE)
_CSS_COMMENT = re.compile(rb"^[ \t]*/\*.*?\*/", re.MULTILINE | re.DOTALL)
_CSS_IMPORT = re.compile(rb'^@import (?:url\()?"([^":]+)"\)?;', re.MULTILINE)
_CSS_URL = re.compile(rb"""url\((["']?)([\w.][^"':)]*)\1\)""")


def shrunk(name: str, files: Mapping[str, bytes]) -> bytes:
    content = files[name]
    # A library's licence is in a comment, and has to travel with it.
    if name.endswith(".js") and b"@license" not in content:
        return _script(content)
    if name.endswith(".css"):
        return _INDENT.sub(b"", _with_imports(name, files, ()))
    return _INDENT.sub(b"", content) if name.endswith(".json") else content


def _script(source: bytes) -> bytes:
    """Every line stays in its place, so that stack traces are right."""
    untyped = _JSDOC.sub(lambda doc: b"\n" * doc[0].count(b"\n"), source)
    return _INDENT_AND_COMMENT.sub(b"", untyped)


def _with_imports(name: str, files: Mapping[str, bytes], importers: tuple[str, ...]) -> bytes:
    """Each `@import` would cost a request, and only once the sheet before it has come."""
    chain = (*importers, name)

    def moved(url: re.Match[bytes]) -> bytes:
        return b'url("%s")' % relative(chain[0], resolved(name, url[2]))

    def imported(rule: re.Match[bytes]) -> bytes:
        target = resolved(name, rule[1])
        if target not in files or target in chain:
            return b""
        return _with_imports(target, files, chain)

    sheet = _CSS_COMMENT.sub(b"", files[name].removeprefix(b"\xef\xbb\xbf"))
    imports = [imported(rule) for rule in _CSS_IMPORT.finditer(sheet)]
    return b"\n".join([*imports, _CSS_URL.sub(moved, _CSS_IMPORT.sub(b"", sheet))])


def urls_in(name: str, sheet: bytes) -> list[str]:
    """The files that a style sheet refers to."""
    return [resolved(name, url[2]) for url in _CSS_URL.finditer(sheet)]
