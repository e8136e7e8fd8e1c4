// This is a script of its own, which a table's page runs as soon as it arrives. On a slow line the socket's two round
// trips then pass while the rest of the code is on its way.

const UNCLAIMED_MS = 20_000;

function dial(path: string, screen: boolean) {
  // A hidden page that came back as present would take its seat from a stand-in, with nobody there to play.
  const query = screen ? "?screen" : document.hidden ? "?hidden" : "";
  const socket = new WebSocket(location.origin.replace("http", "ws") + path + query);
  const heard: MessageEvent[] = [];
  socket.onmessage = (event) => heard.push(event);
  return { path, socket, heard };
}

const code = /^\/t\/(\w+)$/.exec(location.pathname)?.[1];
const early = code ? [dial(`/ws/tables/${code}`, false)] : [];
// If the rest never comes, nobody is at the table.
setTimeout(() => early.pop()?.socket.close(), UNCLAIMED_MS);

/** `hear` gets the socket's every message, those that came before this call too. */
export function openSocket(path: string, screen: boolean, hear: (event: MessageEvent) => void): WebSocket {
  const ready = early[0]?.path === path ? early.pop() : undefined;
  const { socket, heard } = ready && ready.socket.readyState < WebSocket.CLOSING ? ready : dial(path, screen);
  socket.onmessage = hear;
  queueMicrotask(() => heard.forEach(hear));
  return socket;
}
