// A bot in plain JavaScript, with no library. Node 22 and later need no flag.
//
//     ZOLIK_TOKEN=... node --experimental-websocket examples/bot.mjs http://127.0.0.1:8000
//
// It never lays a card, so it loses quickly. Teach `choose` better.

function choose(view) {
  if (view.step === "draw") return { type: "draw" };
  return { type: "discard", card: view.hand.find((card) => card !== "JK") ?? "JK" };
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const site = process.argv[2] ?? "http://127.0.0.1:8000";
const token = process.env.ZOLIK_TOKEN?.trim() || fail("Set ZOLIK_TOKEN to a bot's token.");
const config = await fetch(`${site.replace(/\/$/, "")}/config.json`)
  .then((response) => response.json())
  .catch(() => fail(`No Žolík server answers at ${site}.`));

const socket = new WebSocket(`${config.websocket_url}?token=${encodeURIComponent(token)}`);
const waiting = new Map();
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  waiting.get(message.id)?.(message);
};
socket.onerror = socket.onclose = () => fail("The connection was refused, or has ended.");
await new Promise((resolve) => socket.addEventListener("open", resolve));

async function ask(action, fields = {}) {
  const id = crypto.randomUUID();
  socket.send(JSON.stringify({ action, id, ...fields }));
  const reply = await new Promise((resolve) => waiting.set(id, resolve));
  waiting.delete(id);
  return reply.type === "ok" ? reply : fail(`${reply.code}: ${reply.message}`);
}

await ask("hello");
// The computer answers within each reply, so at a practice table it is always our turn.
let { view } = await ask("practice", { seats: 2, level: "easy" });
while (view.status !== "finished") {
  const { table, version } = view;
  ({ view } = await ask("move", { table, version, move: choose(view) }));
}
for (const { place, name, total } of view.players) {
  console.log(`${place}. ${name}: ${total} penalty points`);
}
socket.onerror = socket.onclose = null;
socket.close();
