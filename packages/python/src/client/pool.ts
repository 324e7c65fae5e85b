import type { Program } from '../run.ts';
import type { Sandbox, Session, StartWorker } from '../sandbox.ts';
import { abortError, Connection } from './connection.ts';
import { startLive } from './live.ts';
import { PackedProgram } from './program.ts';
import { openSession } from './session.ts';

/** A sandbox over a platform's workers, of which at most `size` run programs at one time. */
export function createSandbox(startWorker: StartWorker, size: number): Sandbox {
  const all = new Set<Connection>();
  const idle: Connection[] = [];
  const waiting: { resolve(connection: Connection): void; reject(error: Error): void }[] = [];
  let isClosed = false;

  function add(): Connection {
    const connection = new Connection(startWorker);
    all.add(connection);
    if (isClosed) connection.close();
    return connection;
  }

  async function acquire(): Promise<Connection> {
    if (isClosed) throw abortError();
    return (
      idle.pop() ?? (all.size < size ? add() : new Promise((resolve, reject) => waiting.push({ resolve, reject })))
    );
  }

  function release(connection: Connection): void {
    if (all.size > size) {
      all.delete(connection);
      return connection.close();
    }
    connection.renew();
    const next = waiting.shift();
    if (next) next.resolve(connection);
    else idle.push(connection);
  }

  async function inSession<T>(
    connection: Connection,
    program: Program,
    work: (session: Session) => Promise<T>,
    seconds: number,
  ): Promise<T> {
    let opened: ReturnType<typeof openSession> | undefined;
    try {
      opened = openSession(connection, new PackedProgram(program), seconds);
      return await work(opened);
    } finally {
      await opened?.end();
      release(connection);
    }
  }

  const session: Sandbox['session'] = async (program, work, { seconds = 60 } = {}) =>
    inSession(await acquire(), program, work, seconds);

  return {
    size,
    session,
    run: (program, options) => session(program, (each) => each.run(options), { seconds: Infinity }),
    drive: (program, options, work) =>
      inSession(idle.pop() ?? add(), program, (each) => each.drive(options, work), Infinity),
    live(program, options) {
      const packed = new PackedProgram(program);
      const connection = idle.pop() ?? add();
      const run = startLive(connection, packed, options);
      return { ...run, result: run.result.finally(() => release(connection)) };
    },
    async ready() {
      if (all.size === 0) idle.push(add());
      await idle.at(-1)?.ready();
    },
    close() {
      isClosed = true;
      for (const connection of all) connection.close();
      for (const { reject } of waiting.splice(0)) reject(abortError());
    },
  };
}
