const globals = { console: "readonly", document: "readonly", module: "writable", process: "readonly", require: "readonly" };

module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { sourceType: "commonjs", globals } },
  { files: ["**/*.mjs"], languageOptions: { sourceType: "module" } },
];
