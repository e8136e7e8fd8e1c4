import { useState } from "preact/hooks";
import { api } from "../../kit/api";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/fields";
import { LinkRow, List } from "../../kit/LinkRow";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { useTask } from "../../kit/useTask";
import { Refusal } from "../../kit/Waiting";
import { isolated } from "../../kit/words";
import { routeOf } from "../club";
import { type SeasonProps, seasonRoute } from "./season";

type Tool = "start" | "rename" | "takeBack";

/** What a keeper can do with a season. */
export function SeasonTools(props: SeasonProps) {
  const { club, again, season } = props;
  const [asked, ask] = useState<Tool>();
  const [name, setName] = useState("");
  const { run, busy, error, clear } = useTask();
  const [current, before] = [season.ended_at === null, season.all[1]];
  const tools = {
    start: {
      offered: current,
      icon: "plus",
      title: "Start a new season",
      words: `Games, wins and ratings start afresh for everyone. ${isolated(season.name)} is kept, to look back on.`,
      name: `Season ${season.all.length + 1}`,
      action: "Start the season",
      send: () => api(routeOf(club, "/seasons"), { name, after: season.id }),
    },
    rename: {
      offered: true,
      icon: "pencil",
      title: "Rename this season",
      words: "",
      name: season.name,
      action: "Rename it",
      send: () => api(seasonRoute(props, "/rename"), { name }),
    },
    takeBack: {
      offered: current && before !== undefined,
      icon: "undo",
      title: "Take back this season",
      words: `If it was started by mistake, ${isolated(before?.name ?? "")} can go on, with every game played since.`,
      name: "",
      action: "Take it back",
      send: () => api(seasonRoute(props, "/take-back"), {}),
    },
  } as const;
  const tool = asked && tools[asked];
  function open(key: Tool) {
    clear();
    setName(tools[key].name);
    ask(key);
  }
  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      await tool?.send();
      ask(undefined);
      again();
    });
  }
  return (
    <>
      <List>
        {(Object.keys(tools) as Tool[])
          .filter((key) => tools[key].offered)
          .map((key) => (
            <LinkRow key={key} icon={tools[key].icon} title={tools[key].title} onClick={() => open(key)} />
          ))}
      </List>
      {tool && (
        <Sheet title={tool.title} onClose={() => ask(undefined)}>
          <form class={ui.stack} onSubmit={submit}>
            {tool.words && <p>{tool.words}</p>}
            {tool.name && <TextField label="Season’s name" value={name} onChange={setName} autocomplete="off" />}
            <Refusal text={error} />
            <Button kind="primary" big type="submit" aria-busy={busy}>
              {tool.action}
            </Button>
          </form>
        </Sheet>
      )}
    </>
  );
}
