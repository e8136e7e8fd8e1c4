const SILENT = "The server did not answer. Check your connection and try again.";
const FAULT = "Something went wrong. Please try again.";
const PATIENCE_MS = 60_000;

/** A refusal from the server, or no answer at all. Its message is fit to show a player. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may do better in a moment. */
  get mayPass(): boolean {
    return ["offline", "fault", "try_again", "too_many"].includes(this.code);
  }
}

/** What to tell a player of anything thrown. Only our own words pass: a browser's and a library's do not. */
export function plainWords(error: unknown): string {
  return error instanceof ApiError ? error.message : FAULT;
}

/** GETs `path`, or POSTs `body` to it as JSON, and reads the reply with `read`. A file goes as it is. */
export async function request<Reply>(
  path: string,
  body: object | undefined,
  read: (reply: Response) => Promise<Reply>,
) {
  const file = body instanceof Blob;
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: file ? body : JSON.stringify(body),
    // A choice made just before leaving the page must still arrive.
    keepalive: path === "/api/me",
  };
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { ...post, signal: patience.signal });
    if (response.ok) return await read(response);
    // A proxy in front of the server refuses in a form of its own.
    const { error } = await response.json().catch(() => ({}));
    if (error?.code && error.message) throw new ApiError(error.code, error.message);
    throw response.status === 413
      ? new ApiError("too_large", "That is too large to send.")
      : new ApiError("fault", FAULT);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("offline", SILENT);
  } finally {
    clearTimeout(timer);
  }
}

export function api<Reply>(path: string, body?: object): Promise<Reply> {
  return request(path, body, (response) => response.json());
}
