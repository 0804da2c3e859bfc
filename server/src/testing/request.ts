import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";

/** Unlike `fetch`, it can send any `Host`, as a proxy or a phone on the Wi-Fi would. */
export async function request(url, headers = {}) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
