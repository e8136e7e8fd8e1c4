export { default as ui } from "./ui.module.css";

/** Joins class names. */
export function cx(...names: (string | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
