import { useEffect, useRef, useState } from "preact/hooks";
import { plainWords } from "../../kit/api";
import { knownName } from "../../kit/going";
import { me, rename, useMe } from "../../kit/me";

const PAUSE_MS = 700;

/** The person's name, in a field with no Save button. It is kept after a pause, and at once if the field is left. */
export function useTypedName() {
  const { name } = useMe();
  const [typed, setTyped] = useState(knownName() ?? "");
  const [refusal, setRefusal] = useState("");
  const unsaved = useRef("");
  const saved = useRef(name);

  function save() {
    if (!unsaved.current) return;
    rename(unsaved.current).then(
      () => (saved.current = me().name),
      (error) => setRefusal(plainWords(error)),
    );
    unsaved.current = "";
  }
  function type(text: string) {
    unsaved.current = text.trim();
    setTyped(text);
    setRefusal("");
  }

  useEffect(() => {
    const pause = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);
  useEffect(() => {
    addEventListener("pagehide", save);
    return () => {
      removeEventListener("pagehide", save);
      save();
    };
  }, []);
  // It was changed in another field.
  useEffect(() => {
    if (name === saved.current) return;
    saved.current = name;
    type("");
    setTyped(name);
  }, [name]);

  return { typed, type, save, refusal };
}
