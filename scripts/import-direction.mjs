// A lint rule: imports point one way, apps → activities and renderers → marking → engine, python and read → core.
import { isBuiltin } from 'node:module';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { root } from './workspace.mjs';

const allowed = {
  core: [],
  read: ['core'],
  lists: ['core'],
  engine: ['core'],
  python: ['core', 'read'],
  marking: ['core', 'engine', 'python', 'read'],
  host: ['core', 'engine', 'render-canvas', 'render-svg'],
  'render-canvas': ['core'],
  'render-svg': ['core'],
  'render-png': ['core', 'render-canvas'],
};
const allowedToActivities = ['core', 'engine', 'read', 'lists', 'python', 'marking'];

const packageOf = (file) => relative(root, file).split(sep).slice(0, 2);

/** The folder of apps/web/src that a file is in, with the name of its page if it is part of one. */
function placeInWebApp(file) {
  const [, folder, page] = relative(resolve(root, 'apps/web'), file).split(sep);
  return folder === 'activities' ? `${folder}/${page}` : folder;
}

/** A page takes what it needs from the kit, and from the parts that pages share. So do those parts. */
function faultInWebApp(file, target) {
  const [from, to] = [file, target].map(placeInWebApp);
  if (from === to || !/^(activities|parts)/.test(from)) return undefined;
  if (to.startsWith('activities')) return 'No page may import another. Move what they share to parts/.';
  const isKit = to === 'kit' && /^(index|worker)\.ts$/.test(basename(target));
  return isKit || to === 'parts' ? undefined : 'A page imports only kit/index.ts, kit/worker.ts and parts/.';
}

/** An activity takes the engine in two halves, so that its rules and computer players cannot come to depend on drawing. */
function faultInEngineImport(file, target) {
  const isRules = relative(root, dirname(file))
    .split(sep)
    .some((folder) => folder === 'rules' || folder === 'player');
  if (target === '@tortile/engine/rules' || (target === '@tortile/engine/view' && !isRules)) return undefined;
  return isRules
    ? 'Rules and players import only @tortile/engine/rules.'
    : 'An activity imports @tortile/engine/rules or @tortile/engine/view.';
}

function faultOf(file, target) {
  const [layer, name] = packageOf(file);
  if (target.startsWith('.')) {
    const path = resolve(dirname(file), target);
    if (packageOf(path).join() !== [layer, name].join())
      return 'A relative import may not leave its package. Import the package by name.';
    return name === 'web' ? faultInWebApp(file, path) : undefined;
  }
  const isForNode = name === 'cli' || name === 'render-png' || relative(root, file).split(sep)[3] === 'node';
  if (isBuiltin(target) && !isForNode) return `${name} must run without Node's modules.`;
  const imported = /^@tortile\/([^/]+)/.exec(target)?.[1];
  if (!imported) return undefined;
  if (layer === 'apps') return ['cli', 'web'].includes(imported) ? 'Nothing may import an app.' : undefined;
  if (layer === 'activities' && imported === 'engine') return faultInEngineImport(file, target);
  const may = layer === 'activities' ? allowedToActivities : (allowed[name] ?? []);
  return may.includes(imported)
    ? undefined
    : `${name} may not import ${imported}; it may import ${may.join(', ') || 'no other package'}.`;
}

const importDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check };
  },
};

export default { meta: { name: 'tortile' }, rules: { 'import-direction': importDirection } };
