import { Command, CommanderError } from 'commander';
import { aliases, type CommandModule, commands } from './catalogue.ts';
import { withExamples } from './options.ts';
import { reportFailure } from './terminal.ts';

declare const TORTILE_VERSION: string;

const readNoFiles = ['evaluate', 'integrate', 'serve'];

async function run(words: string[]): Promise<void> {
  const program = new Command('tortile')
    .description('The classic first-year programming projects, drawn to PNG or SVG with no display.')
    .version(TORTILE_VERSION)
    .showHelpAfterError('Add --help to see the usage and examples.')
    .exitOverride();
  withExamples(program, [
    'jigsaw mark submissions.zip -o marks/',
    'jigsaw render -o solution.png',
    'jigsaw check submissions/',
    'integrate "x**2" --x 0:2 -o graph.png',
  ]);
  const wanted = words[0] === 'help' ? words[1] : words[0];
  for (const [name, summary] of Object.entries(commands)) {
    const command = program
      .command(name)
      .aliases(aliases[name] ?? [])
      .summary(summary);
    if (name !== wanted && !command.aliases().includes(wanted)) continue;
    const module = (await import(`./commands/${name}.ts`)) as CommandModule;
    module.define(command);
    if (!readNoFiles.includes(name)) (await import('./input.ts')).withEncodingOption(command);
    if (module.rewriteArguments && words[0] === name) words = [name, ...module.rewriteArguments(words.slice(1))];
  }
  await program.parseAsync(words, { from: 'user' });
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is not a failure.
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else reportFailure(error);
}
