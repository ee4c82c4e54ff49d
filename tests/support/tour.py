"""Looking at a screen in every size, theme and text size, and keeping pictures of it."""

import json
import re
import shutil
from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path

from parlour_web.site import SHELL
from tests.support.browser import BIG_SCREEN, PHONE, PROJECTOR, barriers

PICTURES = Path(__file__).parents[2] / "build" / "tour"
LOOKS = list(product(("velvet", "garden", "harbour"), ("dark", "light")))
SIDEWAYS = (640, 360)
USUAL = {"theme": "velvet", "scheme": "light", "textSize": "normal"}
UNUSUAL = {"theme": "harbour", "scheme": "dark", "textSize": "largest"}

# Columns and rows of a contact sheet, and the width of a picture on it.
SHEETS = {
    PHONE: (5, 2, 360),
    SIDEWAYS: (4, 5, 470),
    BIG_SCREEN: (3, 4, 640),
    PROJECTOR: (3, 3, 640),
}

DRESS = "(look) => void Object.assign(document.documentElement.dataset, look)"

SETTLE = """async () => {
  document.body.offsetHeight;
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""

POOR_CONTRAST = """async () => {
  const quickly = { preload: false, resultTypes: ["violations"], selectors: false };
  const { violations } = await axe.run({ runOnly: ["color-contrast"], ...quickly });
  return violations.flatMap(({ nodes }) => nodes.map((node) => `color-contrast: ${node.html}`));
}"""

# Text may end in an ellipsis, or lie where one can scroll to it. It may not be cut off otherwise,
# nor stick out of its button.
CUT_OFF = """() => {
  const root = document.documentElement;
  const found = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const shown = text.parentElement.checkVisibility({ opacityProperty: true });
    if (!text.data.trim() || !shown || text.parentElement.closest(".visually-hidden")) continue;
    const range = new Range();
    range.selectNode(text);
    const ink = range.getBoundingClientRect();
    const leading = parseFloat(getComputedStyle(text.parentElement).fontSize) * 0.35;
    const free = { across: false, down: false };
    for (let box = text.parentElement; box && ink.width; box = box.parentElement) {
      const style = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const shortened = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      free.across ||= shortened || (style.overflowX === "auto" && box !== layer);
      free.down ||= shortened || style.overflowY === "auto" || box === root;
      const holds = box === root || box.matches("button, .button") || style.overflowX !== "visible";
      const across = !free.across && Math.max(edge.left - ink.left, ink.right - edge.right) > 1;
      const down = !free.down && Math.max(edge.top - ink.top, ink.bottom - edge.bottom) > leading;
      if (holds && (across || down)) {
        found.push(`“${text.data.trim()}” is cut off by ${box.className || box.localName}`);
        break;
      }
    }
  }
  return found;
}"""


@cache
def _translations():
    found = defaultdict(set)
    for file in SHELL.parent.rglob("locales/en.json"):
        english, others = (json.loads(f.read_bytes()) for f in (file, file.with_stem("de")))
        for key, text in english.items():
            if isinstance(text, str) and isinstance(others[key], str):
                found[text].add(others[key])
    return found


def german(english):
    """Matches what a German page says in place of a string of the English catalogues."""
    wordings = _translations()[english]
    assert wordings, f"No catalogue has “{english}”."
    return re.compile("|".join(rf"^\s*{re.escape(wording)}" for wording in wordings))


class Tour:
    """Collects `faults`, and leaves its pictures in a folder of `PICTURES`."""

    def __init__(self, devices, name):
        self.devices = devices
        self.faults = []
        self._folder = PICTURES / name
        self._pictures = defaultdict(list)
        self._seen = 0
        shutil.rmtree(self._folder, ignore_errors=True)

    def phone(self, path="", **options):
        return self.devices.open(path, size=PHONE, has_touch=True, locale="de-DE", **options)

    def screen(self, path, **options):
        return self.devices.open(path, size=PROJECTOR, locale="de-DE", **options)

    def see(self, name, page, sign=None):
        """Waits for the selector `sign`, then inspects the page at Full HD, on its side if it is
        a phone, and at its own size."""
        if sign:
            page.locator(sign).first.wait_for()
        self._seen += 1
        own = (page.viewport_size["width"], page.viewport_size["height"])
        for size in (BIG_SCREEN, SIDEWAYS, own) if own == PHONE else (BIG_SCREEN, own):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            for look in (USUAL,) if size == SIDEWAYS else (UNUSUAL, USUAL):
                page.evaluate(DRESS, look)
                page.evaluate(SETTLE)
                self._note(f"{name}, {size[0]} px, {look['textSize']} text", page.evaluate(CUT_OFF))
                if look is USUAL or size == own:
                    self._photograph(name, page, size, look["scheme"])
        self._audit(name, page)

    def sheet(self, page, *labels):
        """Presses the buttons with these English labels, sees the sheet and closes it."""
        for label in labels:
            self.press(page, label)
        self.see(labels[-1], page, "dialog[open]")
        while page.locator("dialog[open]").count():
            page.keyboard.press("Escape")

    def press(self, page, label):
        sheets = page.locator("dialog[open]")
        layer = sheets.last if sheets.count() else page
        layer.get_by_role("button", name=german(label)).first.click()

    def make_contact_sheets(self):
        page = self.devices.browser.new_page(viewport={"width": 1960, "height": 600})
        for (size, scheme), pictures in self._pictures.items():
            columns, rows, width = SHEETS[size]
            for number, first in enumerate(range(0, len(pictures), columns * rows), start=1):
                figures = "".join(
                    f'<div>{file.stem}<br><img width="{width}" src="{file.name}"></div>'
                    for file in pictures[first : first + columns * rows]
                )
                sheet = self._folder / f"sheet-{size[0]}-{scheme}-{number}.html"
                sheet.write_text(
                    '<meta charset="utf-8"><body style="display: flex; flex-wrap: wrap; gap: 8px;'
                    f' background: #999; font: 14px sans-serif">{figures}',
                    encoding="utf-8",
                )
                page.goto(sheet.as_uri())
                page.screenshot(path=sheet.with_suffix(".png"), full_page=True)
                sheet.unlink()
        page.close()

    def _audit(self, name, page):
        self._note(name, barriers(page))
        for theme, scheme in reversed(LOOKS):
            page.evaluate(DRESS, {"theme": theme, "scheme": scheme})
            if (theme, scheme) != ("velvet", "light"):
                self._note(f"{name}, {theme} {scheme}", page.evaluate(POOR_CONTRAST))
        page.evaluate(DRESS, USUAL)

    def _photograph(self, name, page, size, scheme):
        words = "-".join(re.findall(r"\w+", name.lower()))
        file = self._folder / f"{self._seen:02}-{words}-{size[0]}-{scheme}.png"
        page.screenshot(path=file)
        self._pictures[size, scheme].append(file)

    def _note(self, where, faults):
        self.faults += [f"{where}: {fault}" for fault in faults]
