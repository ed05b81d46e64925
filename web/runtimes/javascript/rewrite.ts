// Adds the calls of hooks.ts to a program, and replaces imports and exports. No line moves.

import type * as Syntax from "acorn";
import { simple as walk } from "acorn-walk";
import MagicString from "magic-string";

/** The global that holds the hooks. */
export const HOOKS = "$floodrun";

/** The least that an element of an array takes in Node: a word, or a word and a new object. */
const WORD_BYTES = 8;
const LITERAL_BYTES = 40;

/** `a`, `this.a` or `a.b.c`, which may be read twice. */
function isPlain(node: Syntax.AnyNode): boolean {
  if (node.type === "MemberExpression") return !node.computed && isPlain(node.object);
  return node.type === "Identifier" || node.type === "ThisExpression";
}

const isNamed = (node: Syntax.AnyNode | undefined, name: string): boolean =>
  node?.type === "Identifier" && node.name === name;

export function rewrite(text: string, tree: Syntax.Program): string {
  const code = new MagicString(text);
  const textOf = ({ start, end }: Syntax.Node): string => text.slice(start, end);
  const replace = (start: number, end: number, words: string): void => {
    code.update(start, end, words + text.slice(start, end).replace(/[^\n\r\u2028\u2029]/g, ""));
  };
  // The walk meets inner nodes first.
  const wrap = ({ start, end }: Syntax.Node, before: string, after: string): void => {
    code.prependRight(start, before).appendLeft(end, after);
  };
  const loop = ({ body }: { body: Syntax.Statement }): void =>
    wrap(body, `{if(--${HOOKS}.turns<0)${HOOKS}.check();`, "}");
  const load = (source: Syntax.Literal, hook = "loadEarly"): string =>
    `${HOOKS}.${hook}(${textOf(source)})`;
  let imports = "";

  walk(tree, {
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
    CatchClause({ param, body }) {
      const name = param ? textOf(param) : `${HOOKS}Error`;
      if (param && param.type !== "Identifier") return;
      wrap(body, `${param ? "" : `(${name})`}{${HOOKS}.caught(${name});`, "}");
    },
    CallExpression(call) {
      const { callee } = call;
      if (callee.type === "SequenceExpression") {
        const last = callee.expressions.at(-1);
        if (last && isNamed(last, "eval")) replace(last.start, last.end, `${HOOKS}.evaluate`);
      }
      if (callee.type !== "MemberExpression" || !isNamed(callee.property, "push")) return;
      const array = textOf(callee.object);
      if (!isPlain(callee) || /[\s?]/.test(array) || callee.optional || call.optional) return;
      const isLiteral = /^(Array|Object|New)Expression$/.test(call.arguments[0]?.type ?? "");
      wrap(call, `${HOOKS}.grew(`, `,${array},${isLiteral ? LITERAL_BYTES : WORD_BYTES})`);
    },
    ImportExpression: ({ start }) => replace(start, start + "import".length, `${HOOKS}.import`),
    MetaProperty({ meta, start, end }) {
      if (meta.name === "import") replace(start, end, `${HOOKS}.meta`);
    },
    ImportDeclaration({ specifiers, source, start, end }) {
      for (const specifier of specifiers) {
        const { name } = specifier.local;
        let pattern = specifier.type === "ImportDefaultSpecifier" ? `{default:${name}}` : name;
        if (specifier.type === "ImportSpecifier")
          pattern = `{${textOf(specifier.imported)}:${name}}`;
        imports += `const ${pattern}=${load(source)};`;
      }
      replace(start, end, `;${load(source, "load")};`);
    },
    ExportAllDeclaration: ({ start, end }) => replace(start, end, ";"),
    ExportNamedDeclaration: ({ declaration, start, end }) =>
      replace(start, declaration?.start ?? end, ";"),
    ExportDefaultDeclaration({ declaration, start, end }) {
      const keywords = start + text.slice(start).indexOf("default") + "default".length;
      const isDeclared = declaration.type.endsWith("Declaration") && "id" in declaration;
      replace(start, keywords, isDeclared && declaration.id ? ";" : `const ${HOOKS}Default=`);
      code.appendLeft(end, ";");
    },
  });
  return imports + code.toString();
}
