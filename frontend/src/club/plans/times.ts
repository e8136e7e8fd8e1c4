const DAY_MS = 24 * 3600 * 1000;
const USUAL_HOUR = 19;

/** "Tuesday, March 16", where the reader is. */
export function weekdayName(moment: Date): string {
  const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return moment.toLocaleDateString(undefined, { weekday: "long", month: "long", day: "numeric", year });
}

/** "7:00 PM EDT": the reader's zone is named, for a family that is spread over several. */
export function clockName(moment: Date): string {
  return moment.toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit", timeZoneName: "short" });
}

export function howSoon(moment: Date): string {
  if (moment <= new Date()) return "Now";
  // Rounded, since a day on which the clocks change is an hour short or long.
  const days = Math.round((new Date(moment).setHours(0, 0, 0, 0) - new Date().setHours(0, 0, 0, 0)) / DAY_MS);
  return ["Today", "Tomorrow"][days] ?? `In ${days} days`;
}

export function nextEvening(): Date {
  const evening = new Date();
  evening.setDate(evening.getDate() + (evening.getHours() < USUAL_HOUR ? 0 : 1));
  evening.setHours(USUAL_HOUR, 0, 0, 0);
  return evening;
}

/** As a date field and a time field hold it. */
export function asFields(moment: Date): { date: string; time: string } {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
  return { date: local.slice(0, 10), time: local.slice(11, 16) };
}
