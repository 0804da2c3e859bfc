// Container units and queries, as `scripts/old-css.mjs` rewrites them for a browser that has neither.

const QUERY = /data-fits~="(.+?)"/g;

function styleRulesIn(rules: CSSRuleList): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return [rule];
    return rule instanceof CSSGroupingRule ? styleRulesIn(rule.cssRules) : [];
  });
}

/** A query is a container's name or none, a bound and a length, as in `stage:min-width:1100px`. */
function fits(query: string, name: string, container: Element): boolean {
  const [asked, bound = "", length = ""] = query.split(":");
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const limit = Number.parseFloat(length) * (length.endsWith("em") ? rem : 1);
  const size = bound.endsWith("width") ? container.clientWidth : container.clientHeight;
  return (!asked || asked === name) && (bound.startsWith("min") ? size >= limit : size <= limit);
}

/** Keeps `--cqw`, `--cqh` and `data-fits` true on every container, as elements and style sheets arrive. */
export function measureContainers(): void {
  const containers = new Set<Element>();
  let selectors: string[] = [];
  let queries: string[] = [];

  function measure(container: Element): void {
    const { style, dataset } = container as HTMLElement;
    const [type, name = ""] = getComputedStyle(container).getPropertyValue("--container").trim().split(" ");
    // These browsers cannot contain the width alone, so contents that are too large would hold it open.
    if (type === "inline-size") style.setProperty("--cqw", "0px");
    const { clientWidth, clientHeight } = container;
    dataset.fits = queries.filter((query) => fits(query, name, container)).join(" ");
    style.setProperty("--cqw", `${clientWidth / 100}px`);
    if (type === "size") style.setProperty("--cqh", `${clientHeight / 100}px`);
  }

  // Measuring changes a container's height, which is an error within the observer's own call.
  const sizes = new ResizeObserver((entries) => {
    for (const { target } of entries) requestAnimationFrame(() => measure(target));
  });

  function findContainers(): void {
    for (const known of containers) {
      if (known.isConnected) continue;
      sizes.unobserve(known);
      containers.delete(known);
    }
    for (const found of selectors.flatMap((selector) => [...document.querySelectorAll(selector)])) {
      if (containers.has(found)) continue;
      containers.add(found);
      measure(found);
      sizes.observe(found);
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
