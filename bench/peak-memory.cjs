// Loaded before a measured program: writes its peak resident memory, in kibibytes, to file descriptor 3.
const { existsSync, readFileSync, writeSync } = process.getBuiltinModule('node:fs');
const { isMainThread } = process.getBuiltinModule('node:worker_threads');

process.on('exit', () => {
  if (!isMainThread) return;
  // On Linux, maxRSS starts at the size of the parent process, and VmHWM does not.
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  writeSync(3, /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? `${process.resourceUsage().maxRSS}`);
});
