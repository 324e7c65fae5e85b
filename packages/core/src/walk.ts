import { faceOf } from './font/faces.ts';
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

/** The characters of a scene that its fonts lack, and that a system font must therefore draw. */
export function missingCharacters(scene: Scene): string[] {
  const missing = new Set<string>();
  const seen = new Set<string>();
  for (const node of nodesOfType(scene, 'text')) {
    const face = faceOf(node);
    if (/^[ -~]*$/.test(node.text) || (!face && seen.has(node.text))) continue;
    if (!face) seen.add(node.text);
    for (const match of printable(node.text).matchAll(clusters)) {
      const [character] = match;
      if (missing.has(character) || pieceOf(match, 'regular').bundled || /^\p{DI}/u.test(character)) continue;
      if (!face?.piecesOf(character, false, false)[0]?.glyph) missing.add(character);
    }
  }
  return [...missing];
}
