import { defineConfig } from "vite";
import { compress } from "./build/compress";
import { courts } from "./build/courts";

export default defineConfig({
  base: "/static/",
  plugins: [courts(), compress()],
  build: {
    outDir: process.env.EUCHRE_PAGE_DIR ?? "../tables/page",
    emptyOutDir: true,
    target: "safari15",
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
