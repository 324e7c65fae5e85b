import { InputError } from '../errors.ts';
import { limits } from '../limits.ts';
import type { FontFamily, Scene, SceneNode } from '../scene.ts';
import { colour, fileFields } from './fields.ts';
import type { FileNode, SceneFile } from './file.ts';
import { largestNumber, sceneVersion, tooDeep } from './schema.ts';

const nothing: FileNode = { type: 'group', children: [] };

/**
 * A scene as versioned JSON text, with each shared subtree and each font written once. Fields that are no part of the
 * format are left out.
 */
export function sceneToJson({ width, height, background, label, root }: Scene): string {
  if (!(Math.min(width, height) > 0 && Math.max(width, height) <= largestNumber)) {
    throw new InputError('a picture needs a width and a height above 0.');
  }
  const names = new Map<SceneNode, string>();
  const shared: Record<string, FileNode> = {};
  const families = new Map<FontFamily, string>();

  function write(node: SceneNode, depth: number): FileNode {
    if (depth > limits.depth) throw tooDeep();
    const fields = fileFields(node);
    if (!fields) return nothing;
    if (node.type === 'group') fields.children = node.children.map((child) => write(child, depth + 1));
    if (node.type === 'text' && node.family && typeof node.family === 'object') {
      if (!families.has(node.family)) families.set(node.family, `f${families.size + 1}`);
      fields.family = families.get(node.family);
    }
    if (node.type === 'shared') {
      let ref = names.get(node.node);
      if (!ref) {
        names.set(node.node, (ref = `s${names.size + 1}`));
        shared[ref] = write(node.node, depth + 1);
      }
      fields.ref = ref;
    }
    return fields as unknown as FileNode;
  }

  const written = write(root, 1);
  const fonts = [...families].map(([{ name, files }, key]) => [key, { name, files }] as const);
  const file: SceneFile = {
    format: 'tortile-scene',
    version: sceneVersion,
    width,
    height,
    ...(background && { background: colour(background) }),
    ...(label && { label: String(label) }),
    ...(fonts.length > 0 && { fonts: Object.fromEntries(fonts) }),
    ...(names.size > 0 && { shared }),
    root: written,
  };
  return `${JSON.stringify(file)}\n`;
}
