import type { FontFamily, Scene, SceneNode } from '../scene.ts';
import type { FileNode, SceneFile } from './file.ts';
import { sceneVersion } from './schema.ts';

/** A scene as versioned JSON text, with each shared subtree written once. */
export function sceneToJson({ root, ...page }: Scene): string {
  const names = new Map<SceneNode, string>();
  const shared: Record<string, FileNode> = {};
  const families = new Map<FontFamily, string>();
  const write = (node: SceneNode): FileNode => {
    if (node.type === 'group') return { ...node, children: node.children.map(write) };
    if (node.type === 'text') {
      const { family } = node;
      if (typeof family === 'object' && !families.has(family)) families.set(family, `f${families.size + 1}`);
      return { ...node, family: typeof family === 'object' ? families.get(family) : family };
    }
    if (node.type !== 'shared') return node;
    let ref = names.get(node.node);
    if (!ref) {
      names.set(node.node, (ref = `s${names.size + 1}`));
      shared[ref] = write(node.node);
    }
    return { type: 'shared', id: node.id, label: node.label, ref };
  };
  const written = write(root);
  const file: SceneFile = {
    format: 'tortile-scene',
    version: sceneVersion,
    ...page,
    ...(families.size > 0 && { fonts: Object.fromEntries([...families].map(([family, name]) => [name, family])) }),
    ...(names.size > 0 && { shared }),
    root: written,
  };
  return `${JSON.stringify(file)}\n`;
}
