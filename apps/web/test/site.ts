import { execFileSync } from 'node:child_process';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Serves the app as it is built for production. SITE names a build to use; without it, one is made. */
export async function serveSite() {
  if (process.env.SITE) return serveFolder(resolve(process.env.SITE));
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
  return serveFolder(outDir);
}

/** Serves a built app from a sub-folder on localhost. */
export async function serveFolder(outDir: string) {
  const base = '/games/tortile/';
  const server = await preview({
    root,
    base,
    configFile: false,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    url: `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}${base}`,
    close: () => server.close(),
  };
}
