import { defineConfig } from "vite";
import { compress } from "./build/compress";
import { courts } from "./build/courts";
import { faces } from "./build/faces";
import { preloadTable } from "./build/preload";

export default defineConfig({
  base: "/static/",
  plugins: [courts(), faces(), preloadTable(), compress()],
  build: {
    outDir: process.env.EUCHRE_PAGE_DIR ?? "../tables/page",
    emptyOutDir: true,
    target: "safari15",
    // The content security policy allows no font in a data address.
    assetsInlineLimit: 0,
    // On a slow line one more round trip costs more than all the styles.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
