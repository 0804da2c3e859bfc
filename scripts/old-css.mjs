// Gives rules a twin for Chromium 94 to 107, which every newer browser skips. It covers viewport and container
// units, container queries, and `translate`, `rotate` and `scale`. `old-browsers/containers.ts` does the measuring.

/** The last of these features to arrive, so that one test tells of them all. */
const OLD = "not (height: 1dvh)";

const MOVES = ["translate", "rotate", "scale"];
const BOUND = /\(((?:min|max)-(?:width|height)): *([\d.]+(?:px|r?em))\)/g;

function inOldUnits(value) {
  return value
    .replace(/(?<=\d)[dsl]v([hw])\b/g, "v$1")
    .replace(/(-?[\d.]+)cq[wi]\b/g, "calc($1 * var(--cqw, 1vw))")
    .replace(/(-?[\d.]+)cq[hb]\b/g, "calc($1 * var(--cqh, 1vh))");
}

function isNew({ prop, value }) {
  return MOVES.includes(prop) || /^container(-type)?$/.test(prop) || inOldUnits(value) !== value;
}

/** `translate: 1px 2px` as `translate(1px, 2px)`. */
function asFunction({ prop, value }, list) {
  return value === "none" ? [] : [`${prop}(${list.space(inOldUnits(value)).join(", ")})`];
}

function oldDeclarations(declarations, list) {
  const old = declarations.flatMap(({ prop, value, important }) => {
    if (MOVES.includes(prop)) return [{ prop, value: "none" }];
    if (!/^container(-type)?$/.test(prop)) return [{ prop, value: inOldUnits(value), important }];
    const [type, name = ""] = value
      .split("/")
      .map((part) => part.trim())
      .reverse();
    return [
      { prop: "--container", value: `${type} ${name}`.trim() },
      { prop: "contain", value: type === "size" ? "size layout style" : "layout style" },
    ];
  });
  const moves = MOVES.flatMap((move) => declarations.filter(({ prop }) => prop === move));
  if (moves.length === 0) return old;
  const transform = moves.flatMap((move) => asFunction(move, list)).join(" ") || "none";
  return [...old, { prop: "transform", value: transform }];
}

/** Matches what is inside a container that meets the query. Nothing, if the query is not a list of bounds. */
function containerFor(query) {
  const [name] = /^[\w-]*/.exec(query);
  if (query.slice(name.length).replace(BOUND, "").replaceAll("and", "").trim()) return undefined;
  const bounds = [...query.matchAll(BOUND)].map(
    ([, bound, size]) => `[data-fits~="${name}:${bound}:${size}"]`,
  );
  return `:where(${bounds.join("")})`;
}

/** A PostCSS plugin. */
export const oldCss = {
  postcssPlugin: "old-css",
  Once(sheet, { AtRule, list }) {
    const twins = [];
    sheet.walkRules((rule) => {
      // A keyframe's `transform` would replace the element's own, so there a move is only left out.
      if (rule.parent.name === "keyframes") return;
      const declarations = rule.nodes.filter(({ type }) => type === "decl");
      const queried = rule.parent.name === "container";
      // All that follows is repeated too, or a shorthand would undo the longhands after it.
      const first = queried ? 0 : declarations.findIndex(isNew);
      const container = queried ? containerFor(rule.parent.params) : "";
      if (first < 0 || container === undefined) return;
      const twin = rule.clone({ nodes: [] });
      for (const old of oldDeclarations(declarations.slice(first), list))
        twin.append({ ...old, source: rule.source });
      if (queried) twin.selectors = rule.selectors.map((selector) => `${container} ${selector}`);
      twins.unshift([queried ? rule.parent : rule, twin]);
    });
    for (const [original, twin] of twins)
      original.after(new AtRule({ name: "supports", params: OLD }).append(twin));
  },
};
