import { execFileSync } from 'node:child_process';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Connect, preview } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The service worker would fetch the whole app into each profile. It has its own tests, in offline.test.ts. */
const emptyServiceWorker: Connect.NextHandleFunction = ({ url = '' }, response, next) => {
  if (url.endsWith('/sw.js')) return void response.setHeader('Content-Type', 'text/javascript').end();
  next();
};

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
export async function serveSite() {
  if (process.env.SITE) return serveFolder(resolve(process.env.SITE), emptyServiceWorker, letAssetsBeKept);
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
  return serveFolder(outDir, emptyServiceWorker, letAssetsBeKept);
}

/** Serves a built app from a sub-folder on localhost. */
export async function serveFolder(outDir: string, ...handlers: Connect.NextHandleFunction[]) {
  const base = '/games/tortile/';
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
