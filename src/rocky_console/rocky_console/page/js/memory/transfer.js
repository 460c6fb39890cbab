// Export and import.

import { fetched } from "../api.js";
import { byId, element } from "../dom.js";
import { toast } from "../toast.js";

const chooser = byId("import-file");

// Fetched first, because a plain link would save a refusal as if it were the zip.
byId("export").onclick = async () => {
  const href = URL.createObjectURL(await (await fetched("api/memory/export")).blob());
  element("a", { href, download: `rocky-${new Date().toLocaleDateString("en-CA")}.zip` }).click();
  URL.revokeObjectURL(href);
};

byId("import").onclick = () => chooser.click();
chooser.onchange = async () => {
  const [body] = chooser.files;
  chooser.value = ""; // so that the same file can be chosen again
  toast(`Reading ${body.name}…`);
  const response = await fetched("api/memory/import", { method: "POST", body });
  toast((await response.json()).summary);
};
