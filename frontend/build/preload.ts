import type { Plugin } from "vite";

/**
 * On a table's page, has the browser fetch the table's code along with the main script. That saves an invited guest a
 * round trip. These are scripts because Safari 15 ignores `modulepreload`. The HTML is a Django template, so the server
 * decides.
 */
export function preloadTable(): Plugin {
  return {
    name: "preload-table",
    transformIndexHtml(html, { bundle = {}, chunk: main }) {
      const table = Object.values(bundle).find((file) => file.type === "chunk" && file.name === "TablePage");
      if (table?.type !== "chunk") throw new Error("The table's page is no longer a chunk of its own");
      const scripts = [table.fileName, ...table.imports]
        .filter((name) => name !== main?.fileName)
        .map((name) => `<script type="module" crossorigin src="/static/${name}"></script>`);
      return html.replace("</head>", `{% if "/t/" in url %}${scripts.join("")}{% endif %}</head>`);
    },
  };
}
