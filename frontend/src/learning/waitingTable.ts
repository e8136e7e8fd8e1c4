/** The code of the table that the learner came from, which the address carries from lesson to lesson. */
export const WAITING_TABLE = /^\?table=(\w+)$/.exec(location.search)?.[1];

export function withTable(path: string): string {
  return WAITING_TABLE ? `${path}?table=${WAITING_TABLE}` : path;
}
