import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { download } from "../../kit/download";
import { ui } from "../../kit/ui";
import { draw, type Told } from "./picture";

const NAME = "euchre-result.png";

export default function SharePicture(told: Told) {
  const [picture, setPicture] = useState<{ file: File; url: string }>();
  useEffect(() => {
    draw(told).then((canvas) =>
      canvas.toBlob((blob) => blob && setPicture({ file: new File([blob], NAME, blob), url: canvas.toDataURL() })),
    );
  }, [told.story]);
  if (!picture) return <p role="status">Drawing it…</p>;

  const files = [picture.file];
  // Closing the share sheet without choosing rejects the promise.
  const share = () => navigator.share({ files }).catch(() => {});
  const canShare = navigator.canShare?.({ files });
  return (
    <>
      <img
        src={picture.url}
        alt={`${told.title} ${told.story}`}
        style={{ alignSelf: "center", width: "min(100%, 52vh)", borderRadius: "var(--radius)" }}
      />
      <div class={ui.pair}>
        <Button kind={canShare ? "plain" : "primary"} onClick={() => download(picture.file, NAME)}>
          Save
        </Button>
        {canShare && (
          <Button kind="primary" onClick={share}>
            Share
          </Button>
        )}
      </div>
    </>
  );
}
