import { resolve } from "node:path";
import ts from "typescript";

const ENTRY = resolve("dist/types/src/surface.d.ts").replaceAll("\\", "/");

/** The generic types say nothing until they are given a calculator. */
const source = `
export * from "./index.js";
import type { CalculatorInput, CalculatorName, CalculatorResult } from "./index.js";
export type calculators = { [Name in CalculatorName]: { input: CalculatorInput<Name>; result: CalculatorResult<Name> } };
`;

function compiled() {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2023.d.ts"], types: [] };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === ENTRY ? source : readFile(name));
  return ts.createProgram([ENTRY], options, host);
}

/** The declared types, by their structure, so that neither a comment nor a moved file is a change. */
export function* libraryFacts() {
  const program = compiled();
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)))
    .map((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const isValue = symbol.flags & ts.SymbolFlags.Value;
      return [isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol), alias.name];
    });
  const names = new Map(exported);
  const isOptional = ({ flags }) => flags & ts.SymbolFlags.Optional;

  function* signatureFacts(path, signature, within) {
    const { parameters } = signature;
    yield `${path} needs ${parameters.filter((each) => !checker.isOptionalParameter(each.valueDeclaration)).length}`;
    for (const [index, each] of parameters.entries())
      yield* factsOf(`${path}${index + 1}`, checker.getTypeOfSymbol(each), within);
    yield* factsOf(`${path}returns`, signature.getReturnType(), within);
  }

  function* factsOf(path, type, outer) {
    const within = [...outer, type];
    if (outer.length > 0 && names.has(type)) return yield `${path}: ${names.get(type)}`;
    if (outer.includes(type)) return yield `${path}: itself`;
    if (type.isUnion()) {
      for (const each of type.types) yield* factsOf(path, each, within);
    } else if (checker.isArrayType(type) || checker.isTupleType(type)) {
      for (const each of checker.getTypeArguments(type)) yield* factsOf(`${path}[]`, each, within);
    } else if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) {
      const fields = type.getProperties().filter((each) => !isBuiltIn(each));
      const needed = fields.filter((each) => !isOptional(each)).map(({ name }) => name);
      if (path.includes(".input")) yield `${path} needs ${needed.sort().join(", ") || "nothing"}`;
      for (const each of fields) {
        const own = checker.getTypeOfSymbol(each);
        if (isOptional(each)) yield* factsOf(`${path}.${each.name}?`, checker.getNonNullableType(own), within);
        else yield* factsOf(`${path}.${each.name}`, own, within);
      }
      for (const each of checker.getIndexInfosOfType(type)) yield* factsOf(`${path}.*`, each.type, within);
      for (const each of [...type.getCallSignatures(), ...type.getConstructSignatures()])
        yield* signatureFacts(`${path}()`, each, within);
    } else yield `${path}: ${type.flags & ts.TypeFlags.Instantiable ? "generic" : checker.typeToString(type)}`;
  }

  for (const [type, name] of exported) yield* factsOf(`library ${name}`, type, []);
}
