import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { foundryMacros } from "../scripts/macros.mjs";
import { oldBrowsers } from "../scripts/old-browsers.mjs";
import { slim } from "../scripts/slim.mjs";

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  // Fast Refresh needs a window, and the painters' workers have none.
  plugins: [
    react({ exclude: /\/(node_modules|src\/art|src\/systems|src\/(stage|clip)\/paint)\// }),
    foundryMacros(),
    oldBrowsers(),
    slim(),
  ],
  build: {
    assetsInlineLimit: 0,
    manifest: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { proxy: { "/api": server, "/socket.io": { target: server, ws: true } } },
});
