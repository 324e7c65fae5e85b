// Calls chardetng, Firefox's detector of encodings. Its package's own wrapper works only under webpack.
import { InputError } from '@tortile/core';

interface Chardetng {
  readonly memory: { readonly buffer: ArrayBuffer };
  __wbindgen_malloc(length: number): number;
  __wbindgen_free(address: number, length: number): void;
  __wbg_encodingdetector_free(detector: number): void;
  encodingdetector_new(): number;
  encodingdetector_feed(detector: number, address: number, length: number, isLast: number): number;
  encodingdetector_guess(result: number, detector: number, domain: number, length: number, mayBeUtf8: number): void;
}

interface NodeModules {
  readonly fs: { readFileSync(path: string): Uint8Array };
  readonly module: { createRequire(url: string): { resolve(name: string): string } };
}

// This package is built with neither Node's types nor the browser's.
declare const process: { getBuiltinModule?: <Name extends keyof NodeModules>(name: Name) => NodeModules[Name] };
declare const URL: new (address: string, base: string) => object;
declare function fetch(url: object): Promise<{ readonly ok: boolean; arrayBuffer(): Promise<ArrayBuffer> }>;
declare const XMLHttpRequest: new () => {
  readonly responseText: string;
  open(method: 'GET', url: object, isAsynchronous: false): void;
  overrideMimeType(type: string): void;
  send(): void;
};
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Chardetng };
};

const binaryUrl = (): object => new URL('chardetng-wasm/dist/chardetng_wasm_bg.wasm', import.meta.url);

let prefetched: Uint8Array | undefined;

/** Fetches the detector ahead of need. A page that works offline must, since Chromium's blocking requests miss its cache. */
export async function prefetchDetector(): Promise<void> {
  const response = await fetch(binaryUrl()).catch(() => undefined);
  if (response?.ok) prefetched = new Uint8Array(await response.arrayBuffer());
}

/** The detector's code. Few files need it, so it is fetched by the first that does, which has to wait for it. */
function binary(): Uint8Array {
  if (typeof process === 'object' && process.getBuiltinModule) {
    const packages = process.getBuiltinModule('module').createRequire(import.meta.url);
    return process.getBuiltinModule('fs').readFileSync(packages.resolve('chardetng-wasm/dist/chardetng_wasm_bg.wasm'));
  }
  const request = new XMLHttpRequest();
  request.open('GET', binaryUrl(), false);
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

function load(): Chardetng {
  const imports = { './chardetng_wasm_bg.js': { __wbindgen_throw: () => undefined } };
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(prefetched ?? binary()), imports).exports;
  } catch {
    throw new InputError('this is not in UTF-8, and the detector of other encodings did not load. Save it as UTF-8.');
  }
}

/** The domain that the text is said to come from. With none, `£5` and `Anaïs` are taken for other alphabets. */
const domain = Uint8Array.from('uk', (letter) => letter.charCodeAt(0));

let loaded: Chardetng | undefined;

/** The likeliest encoding of bytes that are not Unicode, such as `Shift_JIS`. */
export function detectEncoding(bytes: Uint8Array): string {
  const wasm = (loaded ??= load());
  // The function that is given a copy frees it.
  const copy = (data: Uint8Array): number => {
    const address = wasm.__wbindgen_malloc(data.length);
    new Uint8Array(wasm.memory.buffer).set(data, address);
    return address;
  };
  const detector = wasm.encodingdetector_new();
  wasm.encodingdetector_feed(detector, copy(bytes), bytes.length, 1);
  const result = wasm.__wbindgen_malloc(8);
  wasm.encodingdetector_guess(result, detector, copy(domain), domain.length, 0);
  const [address, length] = new Uint32Array(wasm.memory.buffer, result, 2);
  const name = String.fromCharCode(...new Uint8Array(wasm.memory.buffer, address, length));
  wasm.__wbindgen_free(address, length);
  wasm.__wbindgen_free(result, 8);
  wasm.__wbg_encodingdetector_free(detector);
  return name;
}
