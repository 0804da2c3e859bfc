// Runs before each file of e2e/dom. The screens get React as it ships, which renders them in half the time.
// `NODE_ENV=development` gives its warnings and whole error messages instead.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

if (process.env.NODE_ENV !== "development") {
  process.env.NODE_ENV = "production";
  // Testing Library wraps each event in `act`, which only the development build has.
  require("react").act = require("react-dom").flushSync;
}

const { configure, prettyDOM } = require("@testing-library/dom");

configure({
  // A wait fails many times before it passes, so the screen is printed only for an error that is read.
  getElementError(message, container) {
    const get = () => `${message}\n\n${prettyDOM(container)}`;
    return Object.defineProperty(new Error(), "message", { get, configurable: true });
  },
});
