#!/usr/bin/env node
// Python starts on another core while the command loads, so this file imports nothing before it.
if (['run', 'turtle', 'mark'].includes(process.argv[2]) || process.argv.includes('--run'))
  (await import('@tortile/python/preload')).preloadPython();
await import('./dispatch.ts');

export {};
