import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Connect, preview } from 'vite';
import { steadyingScript, withImportsCounted } from './steady-page.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const base = '/games/tortile/';

/** Serves what the tests add to a build, or change in it. offline.test.ts tries the build as it is. */
function changedFiles(folder: string): Connect.NextHandleFunction {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const files = new Map([
    ['', read('index.html').replace('<script', '<script src="./assets/steady.js"></script>$&')],
    ['plain.html', '<!doctype html><link rel="icon" href="data:,">'],
    // The service worker would fetch the whole app into each profile.
    ['sw.js', ''],
    ['assets/steady.js', steadyingScript()],
  ]);
  return ({ url = '' }, response, next) => {
    const name = url.slice(base.length).split('?')[0];
    if (!files.has(name) && /^assets\/[^/]+\.js$/.test(name)) files.set(name, withImportsCounted(read(name)));
    if (!files.has(name)) return next();
    response.setHeader('Content-Type', name.endsWith('.js') ? 'text/javascript' : 'text/html').end(files.get(name));
  };
}

/** As a good host does, so that a reload need not ask again for each file. */
const letAssetsBeKept: Connect.NextHandleFunction = ({ url = '' }, response, next) => {
  if (/\/(assets|python)\//.test(url)) response.setHeader('Cache-Control', 'max-age=3600');
  next();
};

/** Compressing each answer afresh takes longer than all the rest of serving it. */
const leaveUncompressed: Connect.NextHandleFunction = (request, _, next) => {
  delete request.headers['accept-encoding'];
  next();
};

/** Serves the app as it is built for production. SITE names a build to use; without it, one is made. */
export function serveSite() {
  const folder = process.env.SITE ? resolve(process.env.SITE) : build();
  return serveFolder(folder, letAssetsBeKept, changedFiles(folder));
}

function build() {
  const outDir = 'out/site';
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--mode=online', `--outDir=${outDir}`, '--logLevel=warn'],
    {
      cwd: root,
      stdio: 'inherit',
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );
  return join(root, outDir);
}

/** Serves a built app from a sub-folder on localhost. */
export async function serveFolder(outDir: string, ...handlers: Connect.NextHandleFunction[]) {
  const server = await preview({
    root,
    base,
    configFile: false,
    build: { outDir },
    plugins: [
      {
        name: 'for-tests',
        configurePreviewServer({ middlewares }) {
          for (const handler of [leaveUncompressed, ...handlers]) middlewares.use(handler);
        },
      },
    ],
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    url: `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}${base}`,
    close: () => server.close(),
  };
}
