import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { sandboxPolicy } from '../../packages/python/src/web/frame.ts';
import { licencesOf } from '../../scripts/licences.mjs';
import { pyodideFiles, pythonFiles } from './python-files.ts';
import { definitions } from './scripts/definitions.mjs';
import { offline } from './offline.ts';

// CodeMirror writes its own style element, so styles alone may be inline.
const policy = [
  "default-src 'self'",
  ...Object.entries(sandboxPolicy).map(([directive, sources]) => `${directive} 'self' ${sources}`),
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`),
};

const licences: Plugin = {
  name: 'licences',
  generateBundle() {
    // With a byte order mark, a browser reads it as UTF-8 whatever the host says.
    this.emitFile({
      type: 'asset',
      fileName: 'licences.txt',
      source: `\ufeff${licencesOf([...this.getModuleIds(), ...pyodideFiles.values()])}`,
    });
  },
};

/** With ONLY set to some ids, such as "qubic,bagels", the other pages are left empty, for a quick build. */
const onlySomePages: Plugin = {
  name: 'only-some-pages',
  enforce: 'pre',
  load(file) {
    const id = /activities\/([^/]+)\/Page\.svelte$/.exec(file)?.[1];
    return id && process.env.ONLY?.split(',').includes(id) === false ? '<p>Not built</p>' : undefined;
  },
};

/**
 * Code that always loads together is one file, which is quicker to fetch and smaller gzipped than its fifty parts. Each
 * takes what its modules import, but for what an earlier one has.
 */
const sharedFiles = [
  { name: 'home', tags: ['$initial' as const] },
  { name: 'chance', test: /engine.src.(random|motion)\.ts$/ },
  { name: 'library', test: /web.src.(library.Tiles|library.SafetyAdvice|kit.Choice|shell.HomeLink)\.svelte$/ },
  { name: 'kit', test: /web.src.kit.index\.ts$/ },
];

// These only remark on small chunks and slow plugins, and whoever installs from the git URL would see them.
const checks = { ineffectiveChunkOptimization: false, bundlerTimings: false };

export default defineConfig(({ mode }) => ({
  base: './',
  // The mode "online" leaves out the service worker, which is most of a build's time.
  plugins: [
    onlySomePages,
    svelte(),
    definitions(),
    pythonFiles,
    contentSecurityPolicy,
    licences,
    mode !== 'online' && offline,
  ],
  resolve: { conditions: ['@tortile/source', ...defaultClientConditions] },
  worker: { format: 'es', rolldownOptions: { checks } },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: { codeSplitting: { groups: sharedFiles } },
      checks,
    },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 3000,
  },
}));
