#!/usr/bin/env node
// Python starts on another core while the command loads, so this file imports nothing before it.
const runsPython = /^(run|turtle|mark|jigsaw mark|jigsaw .* --run)( |$)/.test(process.argv.slice(2).join(' '));
if (runsPython) (await import('@tortile/python/preload')).preloadPython();
await import('./dispatch.ts');

export {};
