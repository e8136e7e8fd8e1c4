/** Where a game is asked about. A record is sent along with each question. */
export type Source = { path: string; file?: Blob };
