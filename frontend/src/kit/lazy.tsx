import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";
import { Panel } from "./Panel";
import { Waiting } from "./Waiting";

/** A component whose code is fetched when it is first shown, or earlier by its `preload`. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let Loaded: ComponentType<Props> | undefined;
  const preload = () =>
    load().then(
      (module) => (Loaded = module.default),
      () => undefined,
    );
  function Lazy(props: Props) {
    const [tried, setTried] = useState(false);
    useEffect(() => void preload().then(() => setTried(true)), []);
    if (Loaded) return <Loaded {...props} />;
    return tried ? <DidNotLoad /> : <Waiting on={{ again: preload }} />;
  }
  return Object.assign(Lazy, { preload });
}

/** A browser remembers that a module failed, so only a reload tries again. */
export function DidNotLoad() {
  return (
    <Panel>
      <p role="alert">This did not load. Check your connection, then reload. Your games are safe.</p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Panel>
  );
}
