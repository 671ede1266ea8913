// Parses scripts with the Babel that runs them in Playwright Test, and writes their trees without
// comments, types or layout. It is run by --eval, with the path of Playwright Test's command.
'use strict';

const { readFileSync, realpathSync } = require('node:fs');
const { createRequire } = require('node:module');

/** @typedef {{type: string, start?: number, end?: number, loc?: {start: {line: number}}, [field: string]: any}} BabelNode */
/** @typedef {{type: string, line?: number, start?: number, end?: number, attrs: Record<string, string>, kids: Record<string, Tree[]>}} Tree */

/** @type {{babelParse: (code: string, filename: string, isModule: boolean) => {program: BabelNode}}} */
const babel = createRequire(realpathSync(process.argv[1]))('playwright/lib/transform/babelBundle');

const ignoredFields = new Set([
  'type', 'start', 'end', 'loc', 'range', 'extra', 'shorthand', 'leadingComments', 'innerComments', 'trailingComments',
  'typeAnnotation', 'returnType', 'typeParameters', 'typeArguments',
]);
const wrappers = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'TSNonNullExpression', 'TSTypeAssertion', 'ParenthesizedExpression']);
const inert = new Set(['TSInterfaceDeclaration', 'TSTypeAliasDeclaration', 'EmptyStatement']);

/**
 * @param {BabelNode | null} node
 * @returns {Tree}
 */
function treeOf(node) {
  if (node === null) return { type: 'Hole', attrs: {}, kids: {} };
  if (wrappers.has(node.type)) return treeOf(node.expression);
  /** @type {Tree} */
  const tree = { type: node.type, line: node.loc?.start.line, start: node.start, end: node.end, attrs: {}, kids: {} };
  if (node.type === 'TemplateElement') return { ...tree, attrs: { value: node.value.cooked ?? node.value.raw } };
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0) {
    return { ...tree, type: 'StringLiteral', attrs: treeOf(node.quasis[0]).attrs };
  }
  for (const [field, value] of Object.entries(node)) {
    if (ignoredFields.has(field) || value == null) continue;
    if (Array.isArray(value)) tree.kids[field] = value.filter((kid) => !inert.has(kid?.type)).map(treeOf);
    else if (typeof value === 'object') tree.kids[field] = [treeOf(value)];
    else tree.attrs[field] = String(value);
  }
  return tree;
}

/** @param {{Path: string, Text: string}} source */
function parse({ Path, Text }) {
  try {
    return { tree: treeOf(babel.babelParse(Text, Path, true).program) };
  } catch (thrown) {
    const { message, loc } = /** @type {Error & {loc?: {line: number}}} */ (thrown);
    return { fault: message.split('\n')[0].replace(/^.*?\.[cm]?[jt]sx?: /, ''), line: loc?.line };
  }
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, 'utf8')).map(parse)));
