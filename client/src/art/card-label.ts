/** The size of a card's label, in hundredths of the card's width. */
export function labelSizeOf(label: string): number {
  const longestWord = Math.max(...label.split(" ").map((word) => word.length));
  return Math.max(8, Math.min(15, 104 / longestWord, 330 / label.length));
}
