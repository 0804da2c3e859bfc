import type { Welcome } from "@standoff/shared/protocol";
import { useLinkState, useView } from "../connection/context.tsx";

export interface Invite {
  /** The link that the QR code holds. */
  playerUrl: string;
  watchUrl: string;
  /** Where alone the links work, if that is known. */
  reach?: "this computer" | "this Wi-Fi";
  /** For a table that is half remote. `playerUrl` is one of the two. */
  both?: { wifi: string; internet: string };
  /** All that the GM may choose from, and the one in use. */
  addresses: Welcome["addresses"];
  chosen?: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function useInvite(): Invite {
  const { code, settings } = useView("code", "settings");
  const addresses = useLinkState((state) => state.reach?.addresses ?? state.addresses);
  const publicUrl = useLinkState((state) => state.reach?.publicUrl);
  const linkAt = (origin: string): URL => new URL(`/r/${code}`, origin);
  // The GM's choice may be of a network that the server has since left.
  const address = addresses.find(({ url }) => url === settings.address) ?? addresses[0];
  const { href: playerUrl, hostname } = linkAt(address?.url ?? location.origin);
  const own = [address, ...addresses].find((each) => each?.url !== publicUrl);
  const both =
    publicUrl && own ? { wifi: linkAt(own.url).href, internet: linkAt(publicUrl).href } : undefined;
  const network = address?.local ? "this Wi-Fi" : undefined;
  return {
    playerUrl,
    watchUrl: `${both?.internet ?? playerUrl}/watch`,
    reach: LOOPBACK.test(hostname) ? "this computer" : network,
    both,
    addresses,
    chosen: address?.url,
  };
}
