// The page's one audio context. Microphone and speaker share it, as echo cancelling prefers.

let opening;

export async function audioContext() {
  opening ??= open();
  const context = await opening;
  context.resume(); // a phone suspends it during a call
  return context;
}

async function open() {
  const context = new AudioContext({ latencyHint: "interactive" });
  await context.audioWorklet.addModule(new URL("worklets.js", import.meta.url));
  return context;
}
