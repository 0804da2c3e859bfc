const NATURAL =
  /(?:^|\s)(?:bites?|claws?|talons?|gores?|slams?|stings?|stingers?|tails?|tentacles?|hoof|hooves|horns?|tusks?|beaks?|pincers?|mandibles?|jaws|fangs|wings?|rend|ram|stomp|constrict|pseudopods?|fists?|unarmed(?: strike)?)(?: (?:attack|slap|swipe))?$/i;

/** Whether a melee weapon is part of its owner, who is then drawn with nothing in hand. A claw hammer is not. */
export function isNatural({ name }: { name: string }): boolean {
  return NATURAL.test(name.replace(/ ?\(.*/, ""));
}
