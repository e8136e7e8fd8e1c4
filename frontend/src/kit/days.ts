/** "December 25" as the reader's locale writes it, with the year if it is not this one. */
export function dayName(moment: Date): string {
  const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return moment.toLocaleDateString(undefined, { day: "numeric", month: "long", year });
}

/** The same, but "Today" and "Yesterday" for those days. */
export function recentDayName(moment: Date): string {
  const daysAgo = (days: number) => new Date(new Date().setDate(new Date().getDate() - days)).toDateString();
  return { [daysAgo(0)]: "Today", [daysAgo(1)]: "Yesterday" }[moment.toDateString()] ?? dayName(moment);
}

/** `dayName` for a Daily Deal's date, such as "2026-12-25", which is that day wherever the reader is. */
export function dealName(date: string): string {
  return dayName(new Date(`${date}T12:00`));
}
