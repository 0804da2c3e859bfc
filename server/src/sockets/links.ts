// Writing to Engine.IO's links, below Socket.IO's events, for the messages that every step sends.
import type { EventEmitter } from "node:events";
import type { ServerResponse } from "node:http";
import type { Socket as TcpSocket } from "node:net";
import type { Socket } from "socket.io";
import { PacketType } from "socket.io-parser";
import * as ws from "ws";

export type Link = Socket["conn"];

/** What Engine.IO's two transports write to. Its types keep both private. */
interface Outlets {
  res?: ServerResponse | null;
  socket?: EventEmitter & { bufferedAmount: number; terminate(): void; _socket: TcpSocket };
}

export interface WriteOptions {
  compress?: boolean;
  wsPreEncodedFrame?: Buffer[];
  /** One link alone is sent it. */
  own?: boolean;
}

/** The package exports it, and its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };
const ENGINE_MESSAGE = 4;

export function outletsOf({ transport }: Link): Outlets {
  return transport as unknown as Outlets;
}

/** As Socket.IO's own broadcast does, but in one piece, which a socket writes much faster than two. */
export function writeEvent(links: Link[], event: string, json: string): void {
  const packet = `${PacketType.EVENT}["${event}"${json && ","}${json}]`;
  const frame = Buffer.concat(Sender.frame(Buffer.from(ENGINE_MESSAGE + packet), TEXT_FRAME));
  const options: WriteOptions = { compress: false, wsPreEncodedFrame: [frame], own: links.length === 1 };
  for (const link of links) link.write(packet, options);
}

/** All that a WebSocket is sent by the code now running leaves in one write. */
export function gather(link: Link): void {
  const { transport } = link;
  const tcp = outletsOf(link).socket?._socket;
  if (!tcp || !transport.writable) return;
  transport.writable = false;
  queueMicrotask(() => {
    tcp.cork();
    transport.writable = true;
    transport.emit("ready");
    tcp.uncork();
  });
}
