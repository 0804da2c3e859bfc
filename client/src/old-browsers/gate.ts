// A script of its own at the end of every page, which runs before the app's. The build holds it to ES5.

/** The polyfills' address, which the build fills in. */
declare var POLYFILLS: string;

if (!("hasOwn" in Object) || typeof OffscreenCanvas === "undefined") {
  document.body.innerHTML =
    "<main><h1>This browser is too old for Standoff</h1>" +
    "<p>Update it, or use another device. Standoff needs Chromium 94 (a smart TV from 2023), OBS 30 or iOS 16.4, or anything newer.</p></main>";
  document.body.style.cssText = "padding:8vmin;background:#140a0c;color:#f3e2ba;font:3vmax/1.5 Georgia,serif";
  // The app's script waits for the end of the page, and so never runs.
  stop();
} else if (!("toSorted" in Array.prototype)) {
  // Of all that the polyfills give, that came last. Only a written script is sure to run before the app's.
  document.write(`<script src="${POLYFILLS}"></script>`);
}
