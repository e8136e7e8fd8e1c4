/** A refusal from the server, or no answer at all. Its message is fit to show a player. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** GETs `path`, or POSTs `body` to it as JSON. A file goes as it is. */
export async function api<Reply>(path: string, body?: object): Promise<Reply> {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let response: Response;
  let reply: Reply & { error: { code: string; message: string } };
  try {
    response = await fetch(path, post);
    reply = await response.json();
  } catch {
    throw new ApiError("offline", "The server did not answer. Check your connection and try again.");
  }
  if (!response.ok) throw new ApiError(reply.error.code, reply.error.message);
  return reply;
}
