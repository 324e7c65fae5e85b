// What is on a canvas at one moment, kept so that a small change to a large drawing makes a small change to its scene.
import { group, type SceneNode } from '@tortile/core';
import { type Item, itemNode } from '@tortile/python';

/** An item as it was for a while. The versions of a growing line share `coords` and `steps`, and differ in `length`. */
export interface Version {
  readonly item: Item;
  readonly coords: number[];
  readonly length: number;
  /** The step that made the item, and then the step that added each point past the first. -1 is an unrecorded one. */
  readonly steps: number[];
}

/** A run of slots, in four parts. */
interface Block {
  readonly first: number;
  readonly size: number;
  readonly parts: (Block | Version | undefined)[];
  /** About how many points it has to paint. */
  weight: number;
  node: SceneNode | undefined;
}

const rootSize = 4 ** 9;
/** A block that weighs this much is worth a bitmap. */
const heavy = 300;
/** How many of the slots that changed last are kept out of the bitmaps. */
const mostRecent = 8;

/** A bitmap is painted in one go, so one holds no more than this weight, or this share of a still larger drawing. */
const heaviest = { weight: 20_000, share: 1 / 12 };

/** A long stroke weighs as much as several points. Weights are whole numbers, so that they add up exactly. */
function weightOf(version: Version | undefined): number {
  if (!version) return 0;
  const { item, coords, length } = version;
  let pixels = 0;
  for (let at = 2; at < Math.min(length, coords.length); at++)
    pixels += Math.min(1000, Math.abs(coords[at] - coords[at - 2]));
  return (item.type === 'text' ? 20 : 1) + (length >> 1) + Math.floor(pixels / 50);
}

export function itemOf({ item, coords, length }: Version): Item {
  return item.type === 'line' && item.coords.length !== length ? { ...item, coords: coords.slice(0, length) } : item;
}

/** Items in numbered slots, the lowest at the bottom. */
export class Stack {
  /** The slots that show each turtle. */
  readonly turtles: Map<number, Map<number, Version>> = new Map();
  private readonly roots: Map<number, Block> = new Map();
  private readonly recent: number[] = [];
  private leafNodes: WeakMap<Version, SceneNode> = new WeakMap();
  /** The bitmaps of the last scene. A renderer frees one when its node is dropped. */
  private kept: Map<SceneNode, SceneNode> = new Map();

  /** Fills or empties a slot. */
  put(slot: number, version: Version | undefined): void {
    const first = Math.floor(slot / rootSize) * rootSize;
    const root = this.roots.get(first) ?? { first, size: rootSize, parts: [], weight: 0, node: undefined };
    this.putIn(root, slot, version);
    if (root.weight > 0) this.roots.set(first, root);
    else this.roots.delete(first);
    if (!this.recent.includes(slot) && this.recent.push(slot) > mostRecent) this.recent.shift();
  }

  /** Calls back with each item from the top down, until the answer is true. */
  search(visit: (version: Version) => boolean): void {
    const inside = (part: Block | Version | undefined): boolean =>
      part !== undefined && ('parts' in part ? part.parts.findLast(inside) !== undefined : visit(part));
    this.rootsInOrder().findLast(inside);
  }

  /** Everything, bottom first. The large parts that have not changed lately are marked for a renderer to keep. */
  nodes(): SceneNode[] {
    const nodes: SceneNode[] = [];
    const kept = new Map<SceneNode, SceneNode>();
    const roots = this.rootsInOrder();
    const most = Math.max(heaviest.weight, heaviest.share * roots.reduce((sum, { weight }) => sum + weight, 0));
    const add = (part: Block | Version | undefined): void => {
      if (!part) return;
      if (!('parts' in part) || part.weight < heavy) return void nodes.push(this.nodeOf(part));
      if (part.weight > most || this.recent.some((slot) => slot >= part.first && slot < part.first + part.size))
        return part.parts.forEach(add);
      const node = this.nodeOf(part);
      const bitmap = this.kept.get(node) ?? group([node], { cache: true });
      kept.set(node, bitmap);
      nodes.push(bitmap);
    };
    roots.forEach(add);
    this.kept = kept;
    return nodes;
  }

  private rootsInOrder(): Block[] {
    return [...this.roots.values()].sort((a, b) => a.first - b.first);
  }

  private nodeOf(part: Block | Version): SceneNode {
    if ('parts' in part) {
      if (part.node) return part.node;
      const nodes = part.parts.flatMap((inner) => (inner ? this.nodeOf(inner) : []));
      return (part.node = nodes.length === 1 ? nodes[0] : group(nodes));
    }
    const node = this.leafNodes.get(part) ?? itemNode(itemOf(part));
    this.leafNodes.set(part, node);
    return node;
  }

  /** Gives the weight that was gained. */
  private putIn(block: Block, slot: number, version: Version | undefined): number {
    const size = block.size / 4;
    const at = Math.floor((slot - block.first) / size);
    let gain: number;
    if (size === 1) {
      const old = block.parts[at] as Version | undefined;
      gain = weightOf(version) - weightOf(old);
      block.parts[at] = version;
      this.swap(slot, old, version);
    } else {
      const first = block.first + at * size;
      const inner = (block.parts[at] as Block | undefined) ?? { first, size, parts: [], weight: 0, node: undefined };
      gain = this.putIn(inner, slot, version);
      block.parts[at] = inner.weight > 0 ? inner : undefined;
    }
    block.weight += gain;
    block.node = undefined;
    return gain;
  }

  private swap(slot: number, old: Version | undefined, version: Version | undefined): void {
    if (old) this.leafNodes.delete(old);
    if (old?.item.turtle !== undefined) this.turtles.get(old.item.turtle)?.delete(slot);
    const turtle = version?.item.turtle;
    if (version && turtle !== undefined)
      this.turtles.set(turtle, (this.turtles.get(turtle) ?? new Map<number, Version>()).set(slot, version));
  }
}
