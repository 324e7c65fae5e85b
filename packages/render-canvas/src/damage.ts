import { boundsOf, type Box, type GroupNode, type SceneNode, transformBox } from '@tortile/core';

/** Up to this many changed children are compared place by place. More are matched up by identity. */
const fewChildren = 24;

function sameFrame(a: GroupNode, b: GroupNode): boolean {
  const sameTransform =
    a.transform && b.transform
      ? a.transform.every((value, i) => value === b.transform?.[i])
      : a.transform === b.transform;
  // A blur or a shadow spreads a change past its own box.
  if (a.blur || a.shadow || b.blur || b.shadow) return false;
  return sameTransform && a.clip === b.clip && a.opacity === b.opacity && a.cache === b.cache;
}

const boxesOf = (nodes: readonly (SceneNode | undefined)[]): Box[] =>
  nodes.flatMap((node) => (node && boundsOf(node)) ?? []);

/** Boxes that cover all that looks different between two versions of a node. */
export function damageBetween(before: SceneNode | undefined, after: SceneNode | undefined): Box[] {
  if (before === after) return [];
  if (before?.type !== 'group' || after?.type !== 'group' || !sameFrame(before, after)) return boxesOf([before, after]);
  const { transform } = after;
  const inner = damageAmong(before.children, after.children);
  return transform ? inner.map((box) => transformBox(transform, box)) : inner;
}

/** Boxes that cover all that looks different between two lists of children. */
export function damageAmong(before: readonly SceneNode[], after: readonly SceneNode[]): Box[] {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [old, fresh] = [before, after].map((nodes) => nodes.slice(start, nodes.length - end));
  const longer = old.length > fresh.length ? old : fresh;
  return (
    (longer.length > fewChildren && damageOfShuffle(old, fresh)) ||
    longer.flatMap((_, i) => damageBetween(old[i], fresh[i]))
  );
}

/** The nodes that came, went or changed their order. False if every node that stayed also kept its place. */
function damageOfShuffle(before: readonly SceneNode[], after: readonly SceneNode[]): Box[] | false {
  const placeOf = new Map(before.map((node, place) => [node, place]));
  const gone: (SceneNode | undefined)[] = before.slice();
  let highest = -1;
  let hasShifted = false;
  const come = after.filter((node, now) => {
    const place = placeOf.get(node) ?? -1;
    if (place <= highest) return true;
    gone[(highest = place)] = undefined;
    hasShifted ||= place !== now;
    return false;
  });
  return hasShifted && boxesOf([...gone, ...come]);
}
