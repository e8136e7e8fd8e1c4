/** A name of more letters than this is drawn as small as can be read across a room. */
const LONG = 13;

export function BoardName({ name }: { name: string }) {
  return (
    <bdi translate={false} data-long={[...name].length > LONG || undefined}>
      {name}
    </bdi>
  );
}
