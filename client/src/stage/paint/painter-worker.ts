// The stage is painted here, off the page's thread: as elements, twelve fighters stall a slow phone.
import { Animator } from "./animator.ts";
import type { Order } from "./messages.ts";
import { fetchSupplies, receiveStill } from "./supplies.ts";

const animators = new Map<number, Animator>();

function repaintAll(): void {
  for (const animator of animators.values()) animator.refresh();
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  switch (order.type) {
    case "open":
      animators.set(order.id, new Animator(order.canvas));
      break;
    case "paint":
      void fetchSupplies().then((fetched) => fetched && repaintAll());
      animators.get(order.id)?.show(order);
      break;
    case "close":
      animators.get(order.id)?.stop();
      animators.delete(order.id);
      break;
    case "still":
      receiveStill(order.url, order.bitmap);
      if (order.bitmap) repaintAll();
  }
});
