"""The shell's modules, joined as the server starts."""

import json
import re
import subprocess
from collections import Counter

import pytest

from parlour_web.assets import read_folder
from parlour_web.bundling import BUNDLES, bundled
from parlour_web.site import SHELL

MODULES = {
    "shell/kit.js": 'export { count } from "./kit/count.js";\n',
    "shell/kit/count.js": (
        'import { start } from "../vendor/start.js";\n'
        "let own = await start;\nexport const count = () => ++own;\n"
    ),
    "shell/vendor/start.js": "const a=10;export{a as start};",
    "shell/pages/home.js": "",
    "shell/room/twice.js": (
        'import {\ncount,\n} from "../kit/count.js";\nimport { start } from "../vendor/start.js";\n'
        "const own = [start, count(), count()];\nexport async function twice() {\n"
        'return [...own, (await import("./late.js")).late];\n}\n'
    ),
    "shell/room/late.js": 'import { count } from "../kit/count.js";\nexport let late = count();\n',
    "shell/pages/room.js": 'import { twice } from "../room/twice.js";\nexport const a = twice();\n',
    "games/chain/game.js": (
        "import { count } from '../../shell/kit.js'\n"
        "import { a } from '../../shell/pages/room.js'\n"
        "console.log(JSON.stringify([...(await a), count()]))\n"
    ),
}


def played(files, folder):
    for name, content in {"package.json": b'{"type": "module"}', **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return json.loads(subprocess.check_output(["node", folder / "games/chain/game.js"]))


def test_bundled_modules_do_what_they_did_apart(tmp_path):
    apart = {name: text.encode() for name, text in MODULES.items()}
    joined = bundled(apart)
    assert apart.keys() - joined.keys() == {"shell/kit/count.js", "shell/room/twice.js"}
    assert played(joined, tmp_path / "joined") == [10, 11, 12, 13, 14]
    assert played(apart, tmp_path / "apart") == [10, 11, 12, 13, 14]


@pytest.mark.parametrize(
    "line",
    [
        "export let changing = 1;",
        "export default 1;",
        'import { start as first } from "../vendor/start.js";',
    ],
)
def test_what_a_bundle_cannot_hold_is_named_at_the_start(line):
    files = {name: text.encode() for name, text in (MODULES | {"shell/kit/count.js": line}).items()}
    with pytest.raises(ValueError, match=rf"shell/kit/count\.js .* cannot have: {re.escape(line)}"):
        bundled(files)


def test_no_two_bundled_modules_export_the_same_name():
    served = bundled(read_folder(SHELL, "shell"))
    lists = re.findall(
        rb"^export const \{(.*)\}", b"\n".join(map(served.get, BUNDLES)), re.MULTILINE
    )
    (_, most), *_ = Counter(b",".join(filter(None, lists)).split(b",")).most_common()
    assert most == 1
