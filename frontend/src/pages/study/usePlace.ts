import { useEffect, useState } from "preact/hooks";

/** `player` is an index into the story's cast, which for those who began the game is their seat. */
export type Place = { review: boolean; hand?: number; step: number; player?: number; verdicts: boolean };

// Safari refuses more than 100 changes of address in 30 seconds, which a held arrow key would make.
const SETTLE_MS = 350;

function placeInAddress(): Place {
  const parts = new URLSearchParams(location.hash.slice(1));
  const number = (name: string) => (/^\d{1,4}$/.test(parts.get(name) ?? "") ? Number(parts.get(name)) : undefined);
  return {
    review: parts.has("review"),
    hand: number("hand"),
    step: number("step") ?? 0,
    player: number("player"),
    verdicts: parts.has("verdicts"),
  };
}

export function addressOf({ review, hand, step, player, verdicts }: Place): string {
  const parts = [
    review && "review",
    hand && `hand=${hand}`,
    step && `step=${step}`,
    player !== undefined && `player=${player}`,
    verdicts && "verdicts",
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

/** The place in a game is kept in the address, so that it survives a reload and can be shared. */
export function usePlace(): [Place, (change: Partial<Place>) => void] {
  const [place, setPlace] = useState(placeInAddress);
  useEffect(() => {
    const moved = () => setPlace(placeInAddress());
    addEventListener("hashchange", moved);
    return () => removeEventListener("hashchange", moved);
  }, []);

  const address = addressOf(place);
  useEffect(() => {
    if (address === addressOf(placeInAddress())) return;
    const before = location.hash;
    const writing = setTimeout(() => location.hash === before && history.replaceState(null, "", address), SETTLE_MS);
    return () => clearTimeout(writing);
  }, [address]);

  return [place, (change) => setPlace((before) => ({ ...before, ...change }))];
}
