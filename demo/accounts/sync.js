const game = document.querySelector('spider-game');
async function sync() {
  const held = await fetch('/record');
  if (!held.ok) return;
  if (held.status === 200) await game.importBackup(await held.text());
  const headers = { 'If-Match': held.headers.get('ETag') };
  const sent = await fetch('/record', { method: 'PUT', headers, body: await game.exportBackup() });
  if (sent.status === 412) await sync();
}
let timer;
function soon() {
  clearTimeout(timer);
  timer = setTimeout(() => sync().catch(console.warn), 1000);
}
for (const type of ['load', 'spider-save', 'online', 'focus']) addEventListener(type, soon);
