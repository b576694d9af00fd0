import js from "@eslint/js";

const oneForm = "play_page/scripts.py joins only named imports, and exported functions and constants.";
const staysText = "Only `rich` in dom.js reads markup, so that what people type stays text.";

export default [
  js.configs.recommended,
  {
    files: ["templates/play/*.js"],
    rules: {
      "no-undef": "off", // tsc knows the browser's names
      "no-eval": "error",
      "no-new-func": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "no-restricted-syntax": [
        "error",
        { selector: "ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportExpression", message: oneForm },
        { selector: "ExportDefaultDeclaration, ExportAllDeclaration, ExportSpecifier", message: oneForm },
        { selector: "ExportNamedDeclaration > :matches(ClassDeclaration, [kind=let])", message: oneForm },
        { selector: "AssignmentExpression[left.property.name=/HTML$/]", message: staysText },
      ],
    },
  },
];
