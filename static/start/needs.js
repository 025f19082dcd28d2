// What the game cannot do without. docs/hosting.md has the browsers that this comes to.

const NEEDS = {
  "WebAssembly exceptions": () => "Exception" in WebAssembly,
  "JavaScript class static blocks": () => parses("(class { static {} })"),
  "CSS container units": () => CSS.supports("width", "1cqw"),
  "CSS dynamic viewport units": () => CSS.supports("height", "1dvh"),
};

/** Why the game cannot start here, as a failure, or null. It asks the host for nothing. */
export function obstacle() {
  if (location.protocol === "file:") return { reason: "file" };
  if (!("WebAssembly" in window)) return { reason: "browser" };
  const lacking = Object.keys(NEEDS).filter((need) => !NEEDS[need]());
  return lacking.length ? { reason: "old", detail: lacking.join("\n") } : null;
}

function parses(source) {
  try {
    new Function(source);
    return true;
  } catch (error) {
    return !(error instanceof SyntaxError); // A host's policy against eval is not the browser's age.
  }
}
