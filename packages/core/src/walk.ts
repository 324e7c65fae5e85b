import { faceOf } from './font/faces.ts';
import { memo } from './memo.ts';
import type { Scene, SceneNode } from './scene.ts';
import { clusters, pieceOf, printable } from './text/clusters.ts';

/** The nodes of one type in a subtree. Shared subtrees are often large and outlive many scenes, so this is remembered. */
const nodesIn: (root: SceneNode, type: SceneNode['type']) => ReadonlySet<SceneNode> = memo(
  (root: SceneNode, type: SceneNode['type']): ReadonlySet<SceneNode> => {
    const found = new Set<SceneNode>();
    const seen = new Set<object>();
    const visit = (node: SceneNode): void => {
      if (node.type === type) found.add(node);
      const key = node.type === 'group' ? node.children : node.type === 'shared' && node.node;
      if (!key || seen.has(key)) return;
      seen.add(key);
      if (node.type === 'group') node.children.forEach(visit);
      else if (node.type === 'shared') for (const inner of nodesIn(node.node, type)) found.add(inner);
    };
    visit(root);
    return found;
  },
);

/** Every node of one type, each once, however often it is shared. */
export function nodesOfType<Type extends SceneNode['type']>(
  scene: Scene,
  type: Type,
): Extract<SceneNode, { type: Type }>[] {
  return [...nodesIn(scene.root, type)] as Extract<SceneNode, { type: Type }>[];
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
