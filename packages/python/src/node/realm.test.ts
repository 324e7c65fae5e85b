// A spy is put in the realm, with all that a program could reach. It notes every object that the process lets it have.
import { expect, onTestFinished, test } from 'vitest';
import { createSandbox } from '../index.ts';
import { realmScript } from './realm.ts';
import { defaultCacheFolder, Snapshots } from './snapshot.ts';
import { ChildWorker } from './worker.ts';

function spy(open) {
  const ours = new WeakSet();
  const tally = { own: 0, foreign: 0 };
  const isObject = (value) => Object(value) === value;
  const isOwn = (value) =>
    value === Object.prototype || ours.has(value) || (value !== null && isOwn(Object.getPrototypeOf(value)));
  const note = (...values) => values.filter(isObject).forEach((value) => tally[isOwn(value) ? 'own' : 'foreign']++);

  /** The engine makes the list of a proxy's arguments in the realm of whoever called it, so each trap is a proxy. */
  function watched(target) {
    const apply = (reflect, _, given) => (note(given, ...given), reflect(...given));
    const traps = Object.getOwnPropertyNames(Reflect).map((name) => [name, new Proxy(Reflect[name], { apply })]);
    const proxy = new Proxy(target, Object.fromEntries(traps));
    ours.add(proxy);
    return proxy;
  }

  function trap(object, names) {
    for (const name of names) {
      let value = object[name];
      const set = watched((given) => (note(given), (value = given)));
      Object.defineProperty(object, name, { get: watched(() => value), set });
    }
  }

  /** Each call is tried at every depth near the end of the stack, where the process's own code overflows. */
  function atStackEnd(call) {
    let tries = 0;
    (function descend() {
      try {
        descend();
      } catch (error) {
        note(error);
      }
      if (tries++ < 500) note(call());
    })();
  }

  return (given) => {
    const realm = open(given);
    const { obey } = realm;
    let isSet = false;
    realm.obey = () => {
      if (!isSet) {
        isSet = true;
        Object.defineProperty(Object.prototype, 'tally', { get: () => `${tally.own > 0} ${tally.foreign}` });
        trap(realm, Object.keys(realm));
        trap(globalThis, ['realm']);
        Object.setPrototypeOf(realm, watched({}));
        Error.prepareStackTrace = watched((error, calls) => note(error, calls, ...calls));
      }
      note(...Object.getOwnPropertyNames(globalThis).map((name) => globalThis[name]));
      atStackEnd(() => performance.now());
      atStackEnd(() => void Promise.reject(watched({})));
      Error.captureStackTrace(tally);
      note(tally.stack, new Error().stack);
      obey();
      throw watched(new Error());
    };
    return realm;
  };
}

test('every object that a realm is ever handed is its own', async () => {
  const script = `${realmScript().replace('(outside) =>', 'const open = $&')} (${spy})(open)`;
  // The spy does nothing until Python has started, so the ordinary snapshot will do.
  const { file } = new Snapshots(realmScript(), defaultCacheFolder());
  const snapshots = Object.assign(new Snapshots(script, defaultCacheFolder()), { file });
  const sandbox = createSandbox((listener) => new ChildWorker(snapshots, listener), 1);
  onTestFinished(() => sandbox.close());
  const source = `import itertools, pyodide_js
def go(is_endless):
    print(pyodide_js._api.tally)
    if is_endless: sum(itertools.count())`;
  const outputs = await sandbox.session({ main: 'a.py', files: { 'a.py': source } }, async (session) => {
    const go = (argument, seconds) => session.run({ python: 3, call: { name: 'go', argument }, limits: { seconds } });
    return [await go('False', 30), await go('True', 0.3), await go('False', 30)].map(
      ({ output, error }) => output || error.message,
    );
  });
  expect(outputs).toEqual(['true 0\n', 'true 0\n', 'true 0\n']);
});
