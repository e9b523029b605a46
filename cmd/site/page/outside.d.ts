// What the page uses of other scripts, and what older releases of TypeScript do not know of browsers.

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  ffi: { PythonError: ErrorConstructor };
  globals: { get(name: "start"): (folder: string, args: string, reportEnd: () => void) => void };
  runPython(code: string): void;
  setStdin(stream: { read(buffer: Uint8Array): number }): void;
  setStdout(stream: { write(bytes: Uint8Array): number }): void;
  setStderr(stream: { write(bytes: Uint8Array): number }): void;
}

interface DecompressionStream extends GenericTransformStream {}
declare var DecompressionStream: { prototype: DecompressionStream; new (format: "gzip"): DecompressionStream };
