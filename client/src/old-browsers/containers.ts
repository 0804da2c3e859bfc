// Container units and queries, as `scripts/old-css.mjs` rewrites them for a browser that has neither.

const QUERY = /data-fits~="(.+?)"/g;

function styleRulesIn(rules: CSSRuleList): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return [rule];
    return rule instanceof CSSGroupingRule ? styleRulesIn(rule.cssRules) : [];
  });
}

/** A query is a container's name or none, a bound and a length, as in `stage:min-width:1100px`. */
function fits(query: string, name: string, box: DOMRectReadOnly): boolean {
  const [asked, bound = "", length = ""] = query.split(":");
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const limit = Number.parseFloat(length) * (length.endsWith("em") ? rem : 1);
  const size = bound.endsWith("width") ? box.width : box.height;
  return (!asked || asked === name) && (bound.startsWith("min") ? size >= limit : size <= limit);
}

/** Keeps `--cqw`, `--cqh` and `data-fits` true on every container, as elements and style sheets arrive. */
export function measureContainers(): void {
  const containers = new Set<Element>();
  let selectors: string[] = [];
  let queries: string[] = [];

  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect: box } of entries) {
      const { style, dataset } = target as HTMLElement;
      const [type, name = ""] = getComputedStyle(target).getPropertyValue("--container").trim().split(" ");
      style.setProperty("--cqw", `${box.width / 100}px`);
      if (type === "size") style.setProperty("--cqh", `${box.height / 100}px`);
      dataset.fits = queries.filter((query) => fits(query, name, box)).join(" ");
    }
  });

  function findContainers(): void {
    for (const known of containers) {
      if (known.isConnected) continue;
      sizes.unobserve(known);
      containers.delete(known);
    }
    for (const found of selectors.flatMap((selector) => [...document.querySelectorAll(selector)])) {
      if (!containers.has(found)) sizes.observe(found);
      containers.add(found);
    }
  }

  function readSheets(): void {
    const rules = [...document.styleSheets].flatMap((sheet) => styleRulesIn(sheet.cssRules));
    selectors = rules
      .filter(({ style }) => style.getPropertyValue("--container"))
      .map((rule) => rule.selectorText);
    queries = rules.flatMap((rule) => [...rule.selectorText.matchAll(QUERY)].map(([, query = ""]) => query));
    // A new sheet may ask something new of a container that is already measured.
    sizes.disconnect();
    containers.clear();
    findContainers();
  }

  readSheets();
  document.addEventListener("load", ({ target }) => target instanceof HTMLLinkElement && readSheets(), true);
  new MutationObserver(findContainers).observe(document.body, { childList: true, subtree: true });
}
