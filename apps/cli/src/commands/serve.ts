import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { InputError } from '@tortile/core';
import type { Command } from 'commander';
import serveStatic from 'serve-static';
import { wholeNumber, withExamples } from '../options.ts';
import { print } from '../terminal.ts';

export function define(command: Command): void {
  command
    .description('Serves the web app to this machine only. A browser keeps saved games for each port apart.')
    .option('--port <number>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 8415);
  withExamples(command, ['serve', 'serve --port 3000']);
  command.action(async ({ port }: { readonly port: number }) => {
    const site = fileURLToPath(new URL('web', import.meta.url));
    if (!existsSync(site)) throw new Error('this build has no web app. Run "pnpm build" in the checkout.');
    const files = serveStatic(site, {
      fallthrough: false,
      setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
    });
    const server = createServer((request, response) =>
      files(request, response, (error) => {
        if (response.headersSent) return void response.destroy();
        // The headers so far describe a file, which is not being sent.
        for (const name of response.getHeaderNames()) if (name !== 'content-range') response.removeHeader(name);
        // A path that leaves the site names nothing in it.
        response.statusCode = error?.status && error.status !== 403 ? error.status : 404;
        response.end(STATUS_CODES[response.statusCode]);
      }),
    ).listen(port, '127.0.0.1');
    await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError(
        `port ${port} is ${code === 'EADDRINUSE' ? 'in use' : 'not open to you'}. Choose another with --port.`,
      );
    });
    print(`Tortile is at http://localhost:${(server.address() as AddressInfo).port}/. Press Ctrl-C to stop.`);
  });
}
