/** What a player did with the join form that came in the HTML, before the app was running. */
export interface SentForm {
  typed: string;
  /** The name as it stood at the last tap on Join. */
  tapped?: string;
  /** From here on, the form's events are the app's. */
  release(): void;
}

declare global {
  interface Window {
    sentForm?: SentForm;
  }
}
