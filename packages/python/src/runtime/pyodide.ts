/** What `loadPyodide` gives. The runtime also uses its private parts, which is why Pyodide's version is pinned. */
export interface Pyodide {
  readonly FS: unknown;
  runPython(code: string): unknown;
  registerJsModule(name: string, module: object): void;
}

/** A file or folder in Emscripten's memory. */
export interface FileNode {
  readonly mode: number;
  readonly contents: unknown;
  readonly usedBytes: number;
}

/** The parts of Emscripten's file system that we use. */
export interface FileSystem {
  readonly root: FileNode;
  readonly streams: readonly (object | null)[];
  readonly filesystems: {
    readonly MEMFS: Record<'expandFileStorage' | 'resizeFileStorage', (node: FileNode, bytes: number) => void> & {
      createNode: (...parts: unknown[]) => FileNode;
    };
  };
  readonly ErrnoError: new (code: number) => Error;
  isDir(mode: number): boolean;
  chdir(path: string): void;
  close(stream: object): void;
  destroyNode(node: FileNode): void;
  mkdirTree(path: string): void;
  writeFile(path: string, content: string | Uint8Array): void;
}

/** Pyodide with the private parts that we use. */
export interface PyodideInside extends Pyodide {
  readonly FS: FileSystem;
  pyimport(name: string): unknown;
  setInterruptBuffer(buffer: Int32Array): void;
  readonly _module: {
    readonly HEAPU8: Uint8Array;
    readonly HEAP32: Int32Array;
    readonly __Py_emscripten_signal_clock: number;
    stackSave(): number;
    _emscripten_stack_get_end(): number;
    _sbrk(bytes: number): number;
    stackRestore(pointer: number): void;
    _PyObject_CallNoArgs(callable: number): number;
    _Py_SetRecursionLimit(depth: number): void;
  };
}
