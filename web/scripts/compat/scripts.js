/** @import { Identifier, Node } from "typescript/ast" */
/** @import { Checker, Symbol as TypeSymbol } from "typescript/sync" */
/** @import { Use } from "./support.js" */
import { isIdentifier, isJsxAttribute, isJsxOpeningLikeElement, isPropertyAccessExpression } from "typescript/ast/is";
import { API } from "typescript/sync";
import { isKnown } from "./support.js";

/** TypeScript's own declarations of the language and the DOM. */
const PLATFORM = /\/lib\.[^/]+\.d\.ts$/;

/**
 * The platform's features that a project's source uses. The types tell `AbortSignal.any` from `Promise.any`, and both
 * from a name of our own.
 * @type {(tsconfig: string) => Use[]}
 */
export function usesInScripts(tsconfig) {
  const api = new API();
  try {
    const [{ program, checker, parsedCommandLine }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    return parsedCommandLine.fileNames.flatMap((path) => {
      const file = program.getSourceFile(path);
      if (!file || file.isDeclarationFile) return [];
      const names = identifiersIn(file);
      const symbols = checker.getSymbolAtLocation(names);
      return names.flatMap((name, i) => {
        const feature = (markupFeatures(name) ?? scriptFeatures(name, symbols[i], checker)).find(isKnown);
        const { line } = file.getLineAndCharacterOfPosition(name.end);
        return feature ? { place: `${path}:${line + 1}`, feature } : [];
      });
    });
  } finally {
    api.close();
  }
}

/** @type {(node: Node, found?: Identifier[]) => Identifier[]} */
function identifiersIn(node, found = []) {
  if (isIdentifier(node)) found.push(node);
  node.forEachChild((child) => void identifiersIn(child, found));
  return found;
}

/** Where the data may list a tag or an attribute, if the name is one. @type {(name: Identifier) => string[] | undefined} */
function markupFeatures({ text, parent }) {
  if (isJsxOpeningLikeElement(parent)) return [`html.elements.${text}`];
  const element = isJsxAttribute(parent) && parent.parent.parent;
  if (!element || !isJsxOpeningLikeElement(element)) return;
  const [tag, attribute] = [element.tagName.getText(), text.toLowerCase()];
  if (!isKnown(`html.elements.${tag}`)) return [];
  return [`html.elements.${tag}.${attribute}`, `html.global_attributes.${attribute}`];
}

/**
 * Where the data may list a global or a member, likeliest first.
 * @type {(name: Identifier, symbol: TypeSymbol | undefined, checker: Checker) => string[]}
 */
function scriptFeatures(name, symbol, checker) {
  if (!symbol?.declarations.some(({ path }) => PLATFORM.test(path))) return [];
  const { text, parent } = name;
  if (!isPropertyAccessExpression(parent) || parent.name !== name) {
    return [`javascript.builtins.${text}`, `api.${text}`, `api.Window.${text}`];
  }
  // The data lists a static member under its class, and one of a mixin such as ARIAMixin under each class that has it.
  const receiver = checker.getTypeAtLocation(parent.expression).getSymbol()?.name;
  const declarer = symbol.getParent()?.name.replace(/^Readonly|(?<=Iterator)Object$/, "");
  return [parent.expression.getText(), declarer, receiver, "HTMLElement", "Element"]
    .flatMap((owner) => [`javascript.builtins.${owner}.${text}`, `api.${owner}.${text}_static`, `api.${owner}.${text}`])
    .concat(`api.${text}`);
}
