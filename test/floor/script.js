import { data, lackedBy } from './support.js';

/** A type's name, then those of all that it extends. MDN files a mixin's members under the types that use it. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bases = (type.target ?? type).getBaseTypes?.() ?? [];
  return [type.getSymbol()?.name, ...bases.flatMap(namesOf)];
}

/** An ESLint rule: no web API that a browser of the floor lacks. The compiler's `lib` does that for the language. */
export const scriptFloor = {
  create(context) {
    const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((declaration) =>
        program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      );

    function report(node, feature) {
      const browsers = lackedBy(feature);
      if (browsers) context.report({ node, message: `${node.name} is missing from ${browsers}.` });
    }

    function checkMember(owner, member) {
      const type = checker.getApparentType(checker.getNonNullableType(getTypeAtLocation(owner)));
      if (!member.name || !isBuiltIn(checker.getPropertyOfType(type, member.name))) return;
      const features = [
        data.api[owner.name]?.[`${member.name}_static`],
        data.javascript.builtins.Intl[owner.name === 'Intl' && member.name],
        ...namesOf(type).map((name) => data.api[name]?.[member.name]),
      ];
      report(member, features.find(Boolean));
    }

    return {
      'MemberExpression[computed=false]': (node) => checkMember(node.object, node.property),
      // Such as an object of properties for Object.assign to set.
      'ObjectExpression > Property[key.name=/^aria[A-Z]/]': ({ key }) =>
        report(key, data.api.Element[key.name]),
      'ObjectPattern > Property[computed=false]': (node) => checkMember(node.parent, node.key),
      ':matches(CallExpression, NewExpression) > Identifier.callee, MemberExpression > Identifier.object'(
        node,
      ) {
        if (isBuiltIn(getSymbolAtLocation(node)))
          report(node, data.api[node.name] ?? data.api.Window[node.name]);
      },
    };
  },
};
