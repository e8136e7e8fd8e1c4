/** "December 25" as the reader's locale writes it, with the year if it is not this one. */
export function dayName(moment: Date): string {
  const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return moment.toLocaleDateString(undefined, { day: "numeric", month: "long", year });
}

/** The same for a Daily Deal's date, such as "2026-12-25", which is that day wherever the reader is. */
export function dealName(date: string): string {
  return dayName(new Date(`${date}T12:00`));
}
