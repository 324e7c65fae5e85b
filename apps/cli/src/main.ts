#!/usr/bin/env node
// Python starts on another core while the command loads, so this file imports nothing before it.
if (process.argv[2] === 'turtle') (await import('@tortile/python/preload')).preloadPython();
await import('./dispatch.ts');

export {};
