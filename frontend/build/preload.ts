import type { Plugin } from "vite";

/**
 * On a table's page, has the browser fetch the table's code along with the main script, and open the socket meanwhile.
 * That saves an invited guest three round trips. These are scripts because Safari 15 ignores `modulepreload`. The HTML is
 * a Django template, so the server decides.
 */
export function preloadTable(): Plugin {
  return {
    name: "preload-table",
    config: () => ({ build: { rollupOptions: { output: { manualChunks: { dial: ["src/table/link/dial.ts"] } } } } }),
    transformIndexHtml(html, { bundle = {}, chunk: main }) {
      const chunk = (name: string) => {
        const found = Object.values(bundle).find((file) => file.type === "chunk" && file.name === name);
        if (found?.type !== "chunk") throw new Error(`${name} is no longer a chunk of its own`);
        return found;
      };
      const [table, dial] = [chunk("TablePage"), chunk("dial").fileName];
      const script = (name: string, when = "") =>
        `<script type="module"${when} crossorigin src="/static/${name}"></script>`;
      const atTables = (tags: string) => `{% if "/t/" in url and not missing %}${tags}{% endif %}`;
      const rest = [table.fileName, ...table.imports].filter((name) => name !== main?.fileName && name !== dial);
      return html
        .replace("</title>", `</title>${atTables(script(dial, " async"))}`)
        .replace("</head>", `${atTables(rest.map((name) => script(name)).join(""))}</head>`);
    },
  };
}
