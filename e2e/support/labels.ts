/** A name that is exactly this label, or this label and then a button's second line. */
export function starting(label) {
  return new RegExp(`^${label.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(\\s|$)`);
}

/** The join button and the GM's list of fighters, which each setting words for itself. */
export const ENTER = /^Step (into|up to) the /;
export const FIGHTERS = /^(In|At) the (street|garden|gate)$/;
