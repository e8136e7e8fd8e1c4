import { Fragment } from "preact";
import { Name } from "../kit/Face";
import { useRoom } from "./room";

type Props = {
  of: (number | null | undefined)[];
  /** Calls the reader "You", and puts them first. */
  you?: boolean;
  /** Past this many, the rest are counted. */
  most?: number;
  last?: "and" | "or";
};

/** "Ann, Bo and Cy" */
export function Names({ of, you, most = Infinity, last = "and" }: Props) {
  const { party, who } = useRoom();
  const isYou = (id: Props["of"][number]) => !!you && !!id && id === party.me;
  const people = of.filter(Boolean).sort((one, other) => Number(isYou(other)) - Number(isYou(one)));
  const bots = of.length - people.length;
  const named = people.length > most ? people.slice(0, most - 1) : people;
  const parts = [
    ...named.map((id) => (isYou(id) ? "You" : <Name key={id} name={who(id).name} />)),
    ...(named.length < people.length ? [`${people.length - named.length} more`] : []),
    ...(bots > 1 ? ["Two bots"] : bots ? ["a bot"] : []),
  ];
  return (
    <>
      {parts.map((part, place) => (
        <Fragment key={place}>
          {place > 0 && (place === parts.length - 1 ? ` ${last} ` : ", ")}
          {part}
        </Fragment>
      ))}
    </>
  );
}
