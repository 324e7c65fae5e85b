import type { Clip } from '../placement.ts';
import type { FontFamily, GroupNode, Named, Scene, SceneNode, TextNode } from '../scene.ts';

/** A node as a file holds it: a shared subtree or a font family is referred to by name. */
export type FileNode =
  | Exclude<SceneNode, { type: 'group' | 'shared' | 'text' }>
  | (Omit<TextNode, 'family'> & { readonly family?: string })
  | (Omit<GroupNode, 'children' | 'clip'> & { readonly children: readonly FileNode[]; readonly clip?: Clip })
  | (Named & { readonly type: 'shared'; readonly ref: string });

/** A scene as a file holds it. */
export interface SceneFile extends Omit<Scene, 'root'> {
  readonly format: 'tortile-scene';
  readonly version: number;
  readonly fonts?: Readonly<Record<string, FontFamily>>;
  readonly shared?: Readonly<Record<string, FileNode>>;
  readonly root: FileNode;
}
