import type { Scene, SceneNode } from './scene.ts';
import { clusters, pieceOf, printable } from './text/clusters.ts';

/** Every node of one type. Each subtree is visited once, however often it is shared. */
export function nodesOfType<Type extends SceneNode['type']>(
  scene: Scene,
  type: Type,
): Extract<SceneNode, { type: Type }>[] {
  const found: SceneNode[] = [];
  const seen = new Set<object>();
  const visit = (node: SceneNode): void => {
    if (node.type === type) found.push(node);
    const key = node.type === 'group' ? node.children : node.type === 'shared' && node.node;
    if (!key || seen.has(key)) return;
    seen.add(key);
    if (node.type === 'group') node.children.forEach(visit);
    else if (node.type === 'shared') visit(node.node);
  };
  visit(scene.root);
  return found as Extract<SceneNode, { type: Type }>[];
}

/** The characters of a scene that the bundled font lacks, and that a system font must therefore draw. */
export function missingCharacters(scene: Scene): string[] {
  const missing = new Set<string>();
  for (const line of new Set(nodesOfType(scene, 'text').map((node) => node.text))) {
    if (/^[ -~]*$/.test(line)) continue;
    for (const match of printable(line).matchAll(clusters)) {
      if (!missing.has(match[0]) && !pieceOf(match, 'regular').bundled && !/^\p{DI}/u.test(match[0]))
        missing.add(match[0]);
    }
  }
  return [...missing];
}
