import { type ApiError, api } from "../kit/api";

const RETRY_MS = 3000;

let saving = Promise.resolve();

async function send(lesson: number, step: number): Promise<void> {
  try {
    await api(`/api/lessons/${lesson}`, { step });
  } catch (error) {
    if (!(error as ApiError).mayPass) return;
    await new Promise((later) => setTimeout(later, RETRY_MS));
    await send(lesson, step);
  }
}

/** Keeps the place with the person, in order and however poor the line, and in this tab's history for a reload. */
export function bookmark(lesson: number, step: number): void {
  history.replaceState({ step }, "");
  saving = saving.then(() => send(lesson, step));
}
