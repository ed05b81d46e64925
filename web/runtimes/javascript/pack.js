import { surface } from "./surface.js";

/** The engine keeps its own copies, as a program may assign to a name such as `Map`. */
const BUILT_INS = [
  "Array, ArrayBuffer, Boolean, Date, Error, Function, JSON, Map, Math, Number, Object, Promise",
  "Proxy, Reflect, RegExp, Set, String, Symbol, Uint8Array, performance",
];

export default () => ({
  entry: new URL("engine.ts", import.meta.url),
  esbuild: {
    banner: { js: `const { ${BUILT_INS.join(", ")} } = globalThis;` },
    define: { NODE: JSON.stringify(surface()) },
  },
});
