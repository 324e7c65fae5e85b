// The one build of every library: type-checks src/ and writes ESM and declarations to dist/.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

rmSync('dist', { recursive: true, force: true });
const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript-native/package.json')));
process.exit(spawnSync(process.execPath, [tsc], { stdio: 'inherit' }).status ?? 1);
