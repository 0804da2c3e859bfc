import type { NetworkInterfaceInfo } from "node:os";
import type { Welcome } from "@standoff/shared/protocol";
import ipaddr from "ipaddr.js";

export type Address = Welcome["addresses"][number];
export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Guessed from an interface's name on Linux, macOS and Windows. The first match counts. */
const KINDS = [
  {
    name: /^(docker|br-|veth|virbr|vmnet|vbox|bridge|podman|cni|lxc|lxd)|virtual|vmware/i,
    label: "Virtual network",
    rank: 4,
  },
  {
    name: /^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tailscale|zerotier|wireguard|lynx|hamachi/i,
    label: "VPN",
    rank: 3,
  },
  { name: /^(wl|wi-?fi|wireless|en0$)/i, label: "Wi-Fi", rank: 0 },
  { name: /^(en|eth)/i, label: "Wired network", rank: 1 },
];
const OTHER = { label: "Network", rank: 2 };

/** Where other devices can reach a server that listens on `host`, the likeliest first. */
export function addressesOf(interfaces: Interfaces, host: string, port: number): Address[] {
  const everywhere = host === "0.0.0.0" || host === "::";
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === "IPv4" && !internal)
        .filter(({ address }) => everywhere || address === host)
        .map(({ address }) => {
          const { label, rank } = KINDS.find((kind) => kind.name.test(name)) ?? OTHER;
          return { address, range: ipaddr.parse(address).range(), label: `${label} (${name})`, rank };
        }),
    )
    .filter(({ range }) => range !== "linkLocal")
    .sort((a, b) => a.rank - b.rank)
    .map(({ address, range, label }) => ({
      url: `http://${address}:${port}`,
      label,
      local: range !== "unicast",
    }));
}

/** A name or an address that means something only on one computer or one network. */
export function isLocalName(hostname: string): boolean {
  const name = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(name)
    ? ipaddr.process(name).range() !== "unicast"
    : !name.includes(".") || name.endsWith(".local");
}

export function publicAddress(url: string): Address {
  const { hostname } = new URL(url);
  return { url, label: hostname, local: isLocalName(hostname) };
}

/** Where this computer itself finds a server that listens on `host`. */
export function ownUrl(host: string, port: number, loopback = "localhost"): string {
  if (host === "0.0.0.0" || host === "::") return `http://${loopback}:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
