import { useEffect, useState } from "preact/hooks";

/** The place in a game is kept in the address, so that it can be shared and Back returns to the review. */
export function usePlace() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const moved = () => setHash(location.hash);
    addEventListener("hashchange", moved);
    return () => removeEventListener("hashchange", moved);
  }, []);
  const place = new URLSearchParams(hash.slice(1));
  return { inReview: place.has("review"), hand: Number(place.get("hand")), frame: Number(place.get("step")) || 0 };
}

export function placeOf(hand: number, frame = 0): string {
  return `#hand=${hand}${frame ? `&step=${frame}` : ""}`;
}
