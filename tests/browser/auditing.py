"""Checks that any screen must pass, as scripts for the page."""

from tests.servers import ROOT

AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
AUDIT = """async () => {
  await Promise.all(document.getAnimations().map((animation) => animation.finished));
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""
# Text that leaves its box or the screen, a word that had to be broken, or a key with no text.
OVERFLOWS = """(wholeWords) => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!parent.checkVisibility()) continue;
    if (parent.closest(".unseen, svg, legend, option, .share-text")) continue;
    const holder = parent.closest("button, a, p, label, th, td, section, div, body");
    const box = holder.getBoundingClientRect();
    for (const word of node.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [first, ...rest] = range.getClientRects();
      const broken = wholeWords && rest.some(({ top }) => top > first.top + 4);
      const out = first.right > Math.min(innerWidth, box.right + 1) || first.left < box.left - 1;
      if (broken || out) found.push(word[0]);
    }
    if (/^[a-z_]+\\.[a-z_.]+$/.test(node.data)) found.push(node.data);
  }
  return found;
}"""
