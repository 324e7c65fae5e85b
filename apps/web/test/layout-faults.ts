/** What is wrong with the layout of the page, or of its topmost dialog. It runs in the page. */
export function layoutFaults(): string[] {
  type Box = { left: number; right: number; top: number; bottom: number };
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const nameOf = (element: Element) =>
    `${element.localName} "${(element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, ' ').slice(0, 32)}"`;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.spoken, svg, [data-board] *, .cm-editor *, option, textarea, progress') &&
    element.getBoundingClientRect().width > 1;
  const around = (element: Element | null): Element[] =>
    element ? [element, ...(element === root ? [] : around(element.parentElement))] : [];
  const overlap = (a: Box, b: Box) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });

  for (const box of [document.documentElement, root, ...root.querySelectorAll('main')]) {
    if (box.scrollWidth > box.clientWidth) faults.add(`${box.localName} is too wide`);
  }

  const parts: { element: Element; box: Box }[] = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement!;
    if (!text.textContent!.trim() || !isShown(element)) continue;
    const holders = around(element).map((holder) => ({ holder, style: getComputedStyle(holder) }));
    if (holders.some(({ style }) => style.clipPath !== 'none' || style.webkitLineClamp !== 'none')) continue;
    const range = new Range();
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      parts.push({ element, box });
      for (const { holder, style } of holders) {
        const room = holder.getBoundingClientRect();
        const cuts = (overflow: string) => /hidden|clip/.test(overflow) || holder.matches('button, .card');
        if (/auto|scroll/.test(style.overflowX)) break;
        const isCutAcross = cuts(style.overflowX) && (box.left < room.left - 1 || box.right > room.right + 1);
        const isCutDown = cuts(style.overflowY) && (box.top < room.top - 1 || box.bottom > room.bottom + 1);
        if (isCutAcross || isCutDown) faults.add(`${nameOf(element)} is cut off`);
        if (/auto|scroll/.test(style.overflowY)) break;
      }
    }
  }

  const controls = 'button, a.button, input:not([type=radio]), select, textarea, .cm-editor, [data-board], [role=img]';
  for (const element of root.querySelectorAll(controls)) {
    if (!isShown(element) && !(element.matches('textarea') && element.checkVisibility())) continue;
    const box = element.getBoundingClientRect();
    parts.push({ element, box });
    if (element.matches('[data-main-board]') && Math.min(box.width, box.height) < 120)
      faults.add('the board is too small');
  }

  // What scrolls passes under a sticky heading by design, and a paused game is covered by design.
  const laidOver = (element: Element) =>
    around(element).some((holder) => getComputedStyle(holder).position === 'sticky' || holder.matches('[data-over]'));
  const inSight = parts
    .filter(({ element }) => !laidOver(element))
    .map(({ element, box }) => ({
      element,
      box: around(element)
        .filter((holder) => getComputedStyle(holder).overflow !== 'visible')
        .reduce((seen: Box, holder) => overlap(seen, holder.getBoundingClientRect()), box),
    }));
  inSight.forEach((one, index) => {
    for (const other of inSight.slice(index + 1)) {
      const { left, right, top, bottom } = overlap(one.box, other.box);
      if (right - left <= 2 || bottom - top <= 2) continue;
      if (one.element.contains(other.element) || other.element.contains(one.element)) continue;
      faults.add(`${nameOf(one.element)} overlaps ${nameOf(other.element)}`);
    }
  });
  return [...faults];
}
