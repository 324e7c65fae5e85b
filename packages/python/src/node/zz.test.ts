import { readdirSync, readFileSync, writeFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { test } from 'vitest';
import { renderPng } from '../../../render-png/src/index.ts';
import { drawingScene } from '../index.ts';
import { nodeSandbox } from './index.ts';
test('run', async () => {
  const sandbox = nodeSandbox({ size: 1 });
  for (const job of process.env.JOBS!.split('\n').filter(Boolean)) {
    const [path, script, name] = job.split('|');
    const dir = dirname(path);
    const files = Object.fromEntries(readdirSync(dir).filter((n) => statSync(`${dir}/${n}`).isFile()).map((n) => [n, readFileSync(`${dir}/${n}`)]));
    const t = Date.now();
    const r = await sandbox.run({ main: basename(path), files }, { script: script || undefined, limits: { seconds: 30 } });
    const out = `/tmp/wg/out/${name ?? basename(path, '.py')}`;
    writeFileSync(out + '.txt', r.output + [...r.errors, ...(r.error && !r.errors.length ? [r.error] : [])].map((e) => `ERR ${e.type}: ${e.message} @${e.line}\n`).join('') + r.warnings.map((w) => `WARN ${JSON.stringify(w)}\n`).join(''));
    writeFileSync(out + '.json', JSON.stringify({ms: Date.now() - t, ...r.drawing}));
    for (const [i, d] of [r.drawing, ...r.snaps].entries()) writeFileSync(`${out}${i || ''}.png`, await renderPng(drawingScene(d)));
  }
  sandbox.close();
}, 500000);
