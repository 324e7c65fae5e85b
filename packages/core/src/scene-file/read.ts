import { InputError } from '../errors.ts';
import { standInFamilies } from '../font/metrics.ts';
import { imageSize } from '../image.ts';
import { limits } from '../limits.ts';
import { clipOutline } from '../placement.ts';
import type { Font, GroupNode, Scene, SceneNode, StandardFamily } from '../scene.ts';
import type { FileNode, SceneFile } from './file.ts';
import { sceneFileSchema, sceneVersion, tooDeep } from './schema.ts';
import { validate } from './validate.ts';

/** A subtree, with the count of nodes and the depth that it has once every reference is expanded. */
interface Linked {
  readonly node: SceneNode;
  readonly count: number;
  readonly depth: number;
}

/** The scene in a scene file, given as parsed JSON. Throws an `InputError` that says what is wrong. */
export function sceneFromJson(json: unknown): Scene {
  const claimed = Object(json) as Partial<SceneFile>;
  if (claimed.format !== 'tortile-scene') {
    throw new InputError('this is not a scene file: it should be a JSON object with "format": "tortile-scene".');
  }
  if (typeof claimed.version === 'number' && claimed.version > sceneVersion) {
    throw new InputError(
      `this scene is version ${claimed.version}, and this Tortile reads up to ${sceneVersion}. Update Tortile to open it.`,
    );
  }
  for (const node of [claimed.root, ...Object.values(claimed.shared ?? {})]) refuseDeepNesting(node, 1);
  const {
    width,
    height,
    background,
    label,
    root,
    shared = {},
    fonts = {},
  } = validate(sceneFileSchema, json) as SceneFile;
  return {
    width,
    height,
    ...(background && { background }),
    ...(label && { label }),
    root: link(root, shared, fonts) as GroupNode,
  };
}

/** Runs before the schema does, whose recursion a deep file would overflow. */
function refuseDeepNesting(node: unknown, depth: number): void {
  if (depth > limits.depth) throw tooDeep();
  const children = (node as Partial<GroupNode> | null)?.children;
  if (Array.isArray(children)) for (const child of children) refuseDeepNesting(child, depth + 1);
}

function link(root: FileNode, shared: Required<SceneFile>['shared'], fonts: Required<SceneFile>['fonts']): SceneNode {
  const done = new Map<string, Linked | 'in progress'>();

  function follow(ref: string, level: number): Linked {
    let linked = done.get(ref);
    if (linked === 'in progress')
      throw new InputError(`the shared subtree "${ref}" refers to itself. Remove the loop.`);
    if (!Object.hasOwn(shared, ref)) throw new InputError(`no shared subtree is named "${ref}". Add it to "shared".`);
    if (!linked) {
      done.set(ref, 'in progress');
      done.set(ref, (linked = visit(shared[ref], level)));
    }
    return linked;
  }

  function familyNamed(name: string): Font['family'] {
    if (Object.hasOwn(fonts, name)) return fonts[name];
    if (Object.hasOwn(standInFamilies, name)) return name as StandardFamily;
    throw new InputError(
      `no font family is named "${name.slice(0, 40)}". Use sans, serif or mono, or add it to "fonts".`,
    );
  }

  function visit(node: FileNode, level: number): Linked {
    if (level > limits.depth) throw tooDeep();
    if (node.type === 'image') imageSize(node.source);
    if (node.type === 'text') {
      const { family, ...rest } = node;
      return { node: family === undefined ? rest : { ...rest, family: familyNamed(family) }, count: 1, depth: 1 };
    }
    if (node.type !== 'group' && node.type !== 'shared') return { node, count: 1, depth: 1 };
    const parts =
      node.type === 'group' ? node.children.map((child) => visit(child, level + 1)) : [follow(node.ref, level + 1)];
    const count = parts.reduce((sum, part) => sum + part.count, 1);
    const depth = parts.reduce((deepest, part) => Math.max(deepest, part.depth + 1), 1);
    if (depth > limits.depth) throw tooDeep();
    if (count > limits.nodes) {
      throw new InputError('the shared subtrees expand past the limit of 20 million nodes. Use them fewer times.');
    }
    if (node.type === 'group') {
      const { clip, ...rest } = node;
      const children = parts.map((part) => part.node);
      return { node: { ...rest, ...(clip !== undefined && { clip: clipOutline(clip) }), children }, count, depth };
    }
    const { ref: _ref, ...names } = node;
    return { node: { ...names, node: parts[0].node }, count, depth };
  }

  return visit(root, 1).node;
}
