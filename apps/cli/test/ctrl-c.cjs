// Gives a command Ctrl-C at the worst moment: its second file is written, and is not yet in its place.
const fs = process.getBuiltinModule('node:fs');

const { renameSync } = fs;
let files = 0;
fs.renameSync = (from, to) => {
  if (++files === 2) process.kill(process.pid, 'SIGINT');
  renameSync(from, to);
};
