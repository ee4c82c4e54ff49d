"""Serves the shell's fifty small modules as two, so that the source needs no build.

Over HTTP/1.1 a browser fetches six files at a time, and each six cost a phone a round trip.
This reads only the shell's own modules, as Biome lays them out. A game's stay as they are.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from graphlib import TopologicalSorter

from parlour_web.imports import (
    DYNAMIC_IMPORT,
    STATIC_IMPORT,
    closure,
    imports_of,
    relative,
    resolved,
)

BUNDLES = {
    "shell/bundles/base.js": ("shell/kit.js", "shell/pages/home.js"),
    "shell/bundles/room.js": ("shell/pages/room.js",),
}
"""Each takes what these modules import, apart from libraries and what an earlier one has."""
LIBRARIES = "shell/vendor/"

_IMPORT = re.compile(rb'^import \{((?:\s*\w+,)*\s*\w*\s*)\} from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(rb"^export (?=(?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(rb"^(?:import|export) .*", re.MULTILINE)


def bundled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, with bundles in place of their members, and imports that lead to them."""
    homes: dict[str, str] = {}
    bundles: dict[str, bytes] = {}
    for bundle, entries in BUNDLES.items():
        reached = closure(entries, lambda name: imports_of(name, files[name]))
        members = [
            n for n in reached if n not in (*entries, *homes) and not n.startswith(LIBRARIES)
        ]
        homes |= dict.fromkeys(members, bundle)
        bundles[bundle] = _joined(bundle, {name: files[name] for name in members}, homes)
    return bundles | {
        name: _redirected(name, content, homes) if name.endswith(".js") else content
        for name, content in files.items()
        if name not in homes
    }


def _joined(bundle: str, members: Mapping[str, bytes], homes: Mapping[str, str]) -> bytes:
    """Each member runs in a function of its own, after those that it imports."""
    order = TopologicalSorter({name: imports_of(name, members[name]) for name in members})
    wanted: dict[str, set[bytes]] = defaultdict(set)
    parts = []
    for name in filter(members.__contains__, order.static_order()):
        for names, path in _IMPORT.findall(members[name]):
            if (source := resolved(name, path)) not in members:
                wanted[homes.get(source, source)].update(re.findall(rb"\w+", names))
        parts.append(_wrapped(name, _redirected(name, _IMPORT.sub(b"", members[name]), homes)))
    imports = [
        b'import {%b} from "%b";' % (b",".join(sorted(names)), _path(bundle, source))
        for source, names in wanted.items()
    ]
    return b"\n".join([*imports, *parts])


def _wrapped(name: str, script: bytes) -> bytes:
    exports, body = b",".join(_EXPORT.findall(script)), _EXPORT.sub(b"", script)
    if line := _OTHER_FORM.search(body):
        raise ValueError(f"{name} is served in a bundle, so it cannot have: {line[0].decode()}")
    heading = b"// %b\nexport const {%b} = await (async () => {" % (name.encode(), exports)
    return b"%b\n%b\nreturn {%b};\n})();" % (heading, body.strip(), exports)


def _redirected(name: str, script: bytes, homes: Mapping[str, str]) -> bytes:
    def redirect(found: re.Match[bytes]) -> bytes:
        target = resolved(name, found["path"])
        if name not in homes and target not in homes:
            return found[0]
        path = _path(homes.get(name, name), homes.get(target, target))
        return found[0].replace(found["path"], path)

    return DYNAMIC_IMPORT.sub(redirect, STATIC_IMPORT.sub(redirect, script))


def _path(name: str, target: str) -> bytes:
    path = relative(name, target)
    return path if path.startswith(b"../") else b"./" + path
