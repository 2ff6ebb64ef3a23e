import { defineConfig } from "vitest/config";

const server = "http://127.0.0.1:8000";

export default defineConfig({
  build: {
    outDir: "../apps/zolik/local/site",
    emptyOutDir: true,
  },
  server: {
    proxy: {
      "/config.json": server,
      "/auth": server,
      "/ws": { target: server, ws: true },
    },
  },
  test: { include: ["src/**/*.test.ts"] },
});
