// Takes each check out of core/ in turn, and lists any without which the tests still pass: `node mutate.js`.
//
//   check      a call of `need`, or one side of an `&&` in it, is made true
//   equation   an equation is left out of a statement, for prover and verifier alike
//   condition  a condition in one of the DECIDING files is made true, and then false
//
// The checkout is not changed. A loader hook puts a switch around each of these, and the tests run in this
// process. A mutant is tried only on the tests in which its switch would have changed something, and
// the test that catches it must pass again without it.
import { readdirSync, readFileSync } from "node:fs";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const ROOT = new URL("./", import.meta.url);
const DECIDING = /^core\/(log\/(log|notes|passes)|table\/chapters|ruling\/\w+)\.js$/;
const PREDICATES = ["filter", "find", "findIndex", "some", "every"];
const { AmpersandAmpersandToken: AND, BarBarToken: OR, ExclamationToken: NOT } = ts.SyntaxKind;

/** Any honest proof would miss an equation, so only the tests that lie in just one may count. */
const LIES_IN_ONE_EQUATION = /^equation: /;

const isCallOf = (node, name) => ts.isCallExpression(node) && node.expression.getText() === name;
const isJoinedBy = (node, operators) =>
  ts.isBinaryExpression(node) && operators.includes(node.operatorToken.kind);

/** The simplest parts of a condition. */
function partsOf(node, operators) {
  if (ts.isParenthesizedExpression(node)) return partsOf(node.expression, operators);
  if (isJoinedBy(node, operators)) return [node.left, node.right].flatMap((side) => partsOf(side, operators));
  const isNegation = ts.isPrefixUnaryExpression(node) && node.operator === NOT;
  return isNegation && operators.includes(NOT) ? partsOf(node.operand, operators) : [node];
}

/** The condition that a node decides by, if it has one. */
function conditionOf(node) {
  if (ts.isIfStatement(node)) return node.expression;
  if (ts.isConditionalExpression(node)) return node.condition;
  if (isJoinedBy(node, [AND, OR])) return node;
  if (ts.isCallExpression(node) && PREDICATES.includes(node.expression.name?.text)) {
    const { body } = node.arguments[0];
    return body && !ts.isBlock(body) ? body : undefined;
  }
}

const sites = [];

/** A file's source, with a switch around each site. */
function instrument(path) {
  const text = readFileSync(new URL(path, ROOT), "utf8");
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const kinds = new Map();
  const mark = (nodes, kind) => {
    for (const node of nodes) if (!kinds.has(node)) kinds.set(node, kind);
  };
  const visit = (node) => {
    if (isCallOf(node, "need")) mark(partsOf(node.arguments[0], [AND]), "check");
    if (isCallOf(node, "equation")) mark([node], "equation");
    const condition = DECIDING.test(path) && conditionOf(node);
    if (condition) mark(partsOf(condition, [AND, OR, NOT]), "condition");
    ts.forEachChild(node, visit);
  };
  visit(file);

  const insertions = [...kinds].flatMap(([node, kind]) => {
    const where = `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    const id = sites.push({
      kind,
      where,
      text: node.getText().replace(/\s+/g, " "),
      seen: [new Set(), new Set()],
    });
    return [
      [node.getStart(), `mutable(${id - 1}, `],
      [node.getEnd(), ")"],
    ];
  });
  insertions.sort(([a], [b]) => a - b);
  return insertions.reduceRight((source, [at, more]) => source.slice(0, at) + more + source.slice(at), text);
}

const filesIn = (folder, ending) =>
  readdirSync(fileURLToPath(new URL(folder, ROOT)), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => folder + name.replaceAll("\\", "/"))
    .sort();

const asModule = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

const HOOKS = `
  let sources, runner;
  export const initialize = (data) => ({ sources, runner } = data);
  export const resolve = (name, context, next) => next(name === "node:test" ? runner : name, context);
  export const load = (url, context, next) =>
    url in sources ? { format: "module", source: sources[url], shortCircuit: true } : next(url, context);`;

const sources = Object.fromEntries(
  filesIn("core/", ".js").map((path) => [new URL(path, ROOT), instrument(path)]),
);
const runner = asModule("export const test = (name, run) => tests.push({ name, run });");
register(asModule(HOOKS), { data: { sources, runner } });

const tests = [];
let running = null;
let mutant = null;

globalThis.tests = tests;
globalThis.mutable = (id, value) => {
  const site = sites[id];
  if (running && !mutant) site.seen[value ? 1 : 0].add(running);
  if (site !== mutant?.site) return value;
  if (site.kind === "equation") return { left: [], terms: [] };
  return Boolean(value) === mutant.value ? value : mutant.value;
};

// The memos make a second run of a test cheap. But what a mutant works out must not outlive it, and a
// refusal that is remembered would hide its check.
const { Memo } = await import("./core/memo.js");
const { get } = Memo.prototype;
const toForget = [];
Memo.prototype.get = function (key, work, weight) {
  const watched = () => {
    toForget.push([this, key]);
    const index = toForget.length - 1;
    const result = work();
    if (!mutant) toForget[index] = null;
    return result;
  };
  return get.call(this, key, watched, weight);
};

/** Runs a test, and gives the error with which it fails. */
function failureOf(test) {
  running = test;
  const start = performance.now();
  try {
    test.run();
  } catch (error) {
    return error;
  } finally {
    if (!mutant) test.milliseconds = performance.now() - start;
    for (const [memo, key] of toForget.splice(0).filter(Boolean)) {
      memo.young.delete(key);
      memo.old.delete(key);
    }
  }
}

function mustPass(test) {
  const error = failureOf(test);
  if (error) throw new Error(`"${test.name}" fails with nothing taken out`, { cause: error });
}

for (const path of filesIn("test/", ".test.js")) await import(new URL(path, ROOT));
// The second run times each test as the mutants will find it.
for (const test of [...tests, ...tests]) mustPass(test);

const mutants = sites.flatMap((site) => {
  const values = { check: [true], equation: [false], condition: [true, false] }[site.kind];
  return values.map((value) => ({ site, value }));
});
const survivors = mutants.filter((candidate) => {
  mutant = candidate;
  const { site, value } = candidate;
  const suspects = [...site.seen[value ? 0 : 1]]
    .filter(({ name }) => site.kind !== "equation" || LIES_IN_ONE_EQUATION.test(name))
    .sort((a, b) => a.milliseconds - b.milliseconds);
  const witness = suspects.find(failureOf);
  mutant = null;
  if (witness) mustPass(witness);
  return !witness;
});

for (const { site, value } of survivors) {
  const change = site.kind === "condition" ? `made ${value}` : "taken out";
  console.log(`${site.where}: no test fails with this ${site.kind} ${change}: ${site.text}`);
}
for (const kind of ["check", "equation", "condition"]) {
  const count = (among) => among.filter(({ site }) => site.kind === kind).length;
  console.log(`${kind}s: ${count(mutants)} mutants, of which ${count(survivors)} survive`);
}
process.exitCode = survivors.length > 0 ? 1 : 0;
