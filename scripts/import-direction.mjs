// A lint rule: imports point one way, apps → activities and renderers → engine → core.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { root } from './workspace.mjs';

const allowed = {
  core: [],
  read: ['core'],
  lists: ['core'],
  engine: ['core'],
  python: ['core', 'read'],
  host: ['core', 'engine', 'render-canvas', 'render-svg'],
  'render-canvas': ['core'],
  'render-svg': ['core'],
  'render-png': ['core', 'render-canvas'],
};
const allowedToActivities = ['core', 'engine', 'read', 'lists', 'python'];

const packageOf = (file) => relative(root, file).split(sep).slice(0, 2);

function faultOf(file, target) {
  const [layer, name] = packageOf(file);
  if (target.startsWith('.')) {
    const stays = packageOf(resolve(dirname(file), target)).join() === [layer, name].join();
    return stays ? undefined : 'A relative import may not leave its package. Import the package by name.';
  }
  const isForNode = name === 'cli' || name === 'render-png' || relative(root, file).split(sep)[3] === 'node';
  if (isBuiltin(target) && !isForNode) return `${name} must run without Node's modules.`;
  const imported = /^@tortile\/([^/]+)/.exec(target)?.[1];
  if (!imported) return undefined;
  if (layer === 'apps') return ['cli', 'web'].includes(imported) ? 'Nothing may import an app.' : undefined;
  const may = layer === 'activities' ? allowedToActivities : (allowed[name] ?? []);
  return may.includes(imported)
    ? undefined
    : `${name} may not import ${imported}; it may import ${may.join(', ') || 'no other package'}.`;
}

export const importDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check };
  },
};
