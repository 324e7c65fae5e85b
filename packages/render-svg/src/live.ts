import { type GroupNode, hexColour, onceFacesLoad, type Scene, type SceneNode } from '@tortile/core';
import { withinReach } from './reach.ts';
import { rootAttributes, SvgWriter } from './writer.ts';

const namespace = 'http://www.w3.org/2000/svg';
let views = 0;

/** Shows one scene after another in an `<svg>`, and touches only the elements of nodes that changed. */
export class LiveSvg {
  private readonly svg: SVGSVGElement;
  private readonly scratch: Element = document.createElementNS(namespace, 'g');
  private readonly prefix: string = `v${views++}-`;
  private writer: SvgWriter = this.newWriter();
  private scene: Scene | undefined;
  private shown: GroupNode | undefined;
  /** Definitions are only ever added. Past this many, most are stale, and the picture is written afresh. */
  private mostDefinitions: number = 0;

  constructor(svg: SVGSVGElement) {
    this.svg = svg;
    for (const [name, value] of Object.entries(rootAttributes)) svg.setAttribute(name, value);
  }

  show(scene: Scene): void {
    const { width, height, background } = scene;
    const root = withinReach(scene);
    const { svg, shown } = this;
    setAttribute(svg, 'viewBox', `0 0 ${width} ${height}`);
    svg.style.background = background ? hexColour(background) : '';
    if (shown && isSameGroup(shown, root) && this.writer.defined <= this.mostDefinitions) {
      this.patch(svg.children[1], shown, root);
    } else {
      this.writer = this.newWriter();
      svg.innerHTML = `<defs/>${this.writer.element(root)}`;
      this.mostDefinitions = 2 * this.writer.defined + 2000;
    }
    const definitions = this.writer.takeDefinitions();
    if (definitions) svg.children[0].insertAdjacentHTML('beforeend', definitions);
    this.shown = root;
    this.scene = scene;
  }

  private readonly rewrite: () => void = () => {
    this.shown = undefined;
    if (this.scene) this.show(this.scene);
  };

  private newWriter(): SvgWriter {
    return new SvgWriter(this.prefix, { awaitFaces: () => onceFacesLoad(this.rewrite) });
  }

  private patch(element: Element, before: GroupNode, after: GroupNode): void {
    if (before === after) return;
    for (const [name, value] of this.writer.groupAttributes(after)) setAttribute(element, name, value);
    const title = after.label === undefined ? undefined : element.children[0];
    if (title && before.label !== after.label) title.textContent = after.label ?? '';
    if (before.children === after.children) return;

    const old = [...element.children].slice(title ? 1 : 0);
    const sources = matchChildren(before.children, after.children);
    let markup = '';
    for (const [index, child] of after.children.entries()) {
      const source = sources[index];
      if (source < 0) markup += this.writer.element(child);
      else if (child.type === 'group') this.patch(old[source], before.children[source] as GroupNode, child);
    }
    const kept = new Set(sources);
    old.forEach((child, index) => kept.has(index) || child.remove());
    if (markup) this.scratch.innerHTML = markup;
    const wanted = sources.map((source) => old[source]);
    const fresh = markup ? [...this.scratch.children].values() : undefined;
    arrange(
      element,
      title,
      wanted.map((child) => child ?? fresh?.next().value),
    );
  }
}

function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function isSameGroup(before: SceneNode, after: SceneNode): boolean {
  const bothGroups = before.type === 'group' && after.type === 'group';
  return bothGroups && before.id === after.id && (before.label === undefined) === (after.label === undefined);
}

/** For each new child, the index of the old one whose element it can take over, or −1. */
function matchChildren(before: readonly SceneNode[], after: readonly SceneNode[]): number[] {
  const sources = after.map((child, index) => (child === before[index] ? index : -1));
  const taken = new Set(sources);
  // First the very same node, then a group of the same children, then a group of the same id or of none.
  const keys = [
    (node: SceneNode): unknown => node,
    (node: SceneNode): unknown => node.type === 'group' && node.children,
    (node: SceneNode): unknown => node.type === 'group' && `#${node.id}`,
  ];
  for (const keyOf of keys) {
    const free = new Map<unknown, number[]>();
    for (let index = before.length - 1; index >= 0; index--) {
      const key = !taken.has(index) && keyOf(before[index]);
      if (key && !free.get(key)?.push(index)) free.set(key, [index]);
    }
    for (const [index, child] of after.entries()) {
      const source = sources[index] < 0 ? free.get(keyOf(child))?.pop() : undefined;
      if (source === undefined || (before[source] !== child && !isSameGroup(before[source], child))) continue;
      taken.add((sources[index] = source));
    }
  }
  return sources;
}

/** Puts elements in order. One that has moved to a later place is the only one touched. */
function arrange(parent: Element, title: Element | undefined, wanted: readonly Element[]): void {
  let next = title ? title.nextElementSibling : parent.firstElementChild;
  for (const child of wanted) {
    if (next === child) next = child.nextElementSibling;
    else if (next?.nextElementSibling === child) {
      const overtaken = next;
      next = child.nextElementSibling;
      parent.append(overtaken);
      next ??= overtaken;
    } else parent.insertBefore(child, next);
  }
}
