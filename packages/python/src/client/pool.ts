import type { Program } from '../run.ts';
import type { Sandbox, Session, SessionOptions, StartWorker } from '../sandbox.ts';
import { abortError, Connection } from './connection.ts';
import { startLive } from './live.ts';
import { PackedProgram } from './program.ts';
import { openSession } from './session.ts';

/** A sandbox over a platform's workers, of which at most `size` run programs at one time. */
export function createSandbox(startWorker: StartWorker, size: number): Sandbox {
  const all = new Set<Connection>();
  const idle: Connection[] = [];
  const waiting: { resolve(): void; reject(error: Error): void }[] = [];
  let placesHeld = 0;
  let isClosed = false;

  function add(): Connection {
    const connection = new Connection(startWorker);
    all.add(connection);
    if (isClosed) connection.close();
    return connection;
  }

  /** A drive or a live run holds no place, so one that waits for a session cannot keep that session from starting. */
  async function takePlace(): Promise<void> {
    if (isClosed) throw abortError();
    if (placesHeld < size) placesHeld++;
    else await new Promise<void>((resolve, reject) => waiting.push({ resolve, reject }));
  }

  function leavePlace(): void {
    const next = waiting.shift();
    if (next) next.resolve();
    else placesHeld--;
  }

  function release(connection: Connection): void {
    if (idle.length >= size) {
      all.delete(connection);
      return connection.close();
    }
    connection.renew();
    idle.push(connection);
  }

  async function inSession<T>(
    connection: Connection,
    program: Program,
    work: (session: Session) => Promise<T>,
    options: SessionOptions,
  ): Promise<T> {
    let opened: ReturnType<typeof openSession> | undefined;
    try {
      opened = openSession(connection, new PackedProgram(program), options);
      return await work(opened);
    } finally {
      await opened?.end();
      release(connection);
    }
  }

  const session: Sandbox['session'] = async (program, work, options = {}) => {
    await takePlace();
    return inSession(idle.pop() ?? add(), program, work, options).finally(leavePlace);
  };

  return {
    size,
    session,
    run: (program, options) => session(program, (each) => each.run(options), { seconds: Infinity }),
    drive: (program, options, work) =>
      inSession(idle.pop() ?? add(), program, (each) => each.drive(options, work), { seconds: Infinity }),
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
