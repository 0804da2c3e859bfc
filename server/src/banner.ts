import { renderUnicodeCompact } from "uqr";
import type { Address } from "./addresses.ts";
import type { TunnelNews } from "./tunnel.ts";

/** White on black, whatever the terminal's theme: a camera needs the light border. */
function qrCode(url: string, colour: boolean): string[] {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return colour ? lines.map((line) => `\u001b[97;40m${line}\u001b[0m`) : lines;
}

function indented(lines: string[]): string {
  return `\n${lines.map((line) => line && `  ${line}`).join("\n")}\n`;
}

export function tunnelNews({ url, notice, said }: TunnelNews): string {
  const lines = notice ? notice.split(/(?<=\.) /) : [`Players elsewhere can join at ${url}`];
  return indented([...lines, ...(said ? [`cloudflared said: ${said}`] : [])]).trimEnd();
}

export function banner(url: string, addresses: Address[], store: string, colour: boolean): string {
  const rows = [{ label: "This computer", url }, ...addresses];
  const width = Math.max(...rows.map(({ label }) => label.length));
  const lines = [
    "Standoff is ready.",
    "",
    ...rows.map((row) => `${row.label.padEnd(width)}  ${row.url}`),
    "",
    ...(addresses[0] ? qrCode(addresses[0].url, colour) : ["No other device can reach this address."]),
    "",
    `Rooms are kept in ${store}. Press Ctrl+C to stop.`,
  ];
  return indented(lines);
}
