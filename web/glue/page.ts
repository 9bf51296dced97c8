// Boots the Go program that draws the page, and lends it what only JavaScript can do.
import { createDiff } from "./diff";
import { startDividers } from "./dividers";
import { element } from "./dom";
import { createEditor } from "./editor";
import { copy, onFiles, save } from "./files";
import { runGo } from "./go";
import "./go-app";
import { createGraph } from "./graph";
import { setEntry } from "./history";
import { keepOffline } from "./offline";
import { createPicture } from "./picture";
import { recall, remember } from "./preferences";
import { fetchAsset, load, startWorker } from "./programs";
import { store } from "./store";
import { unloadWhenOutOfView, untilVisible } from "./visibility";

function showFailure(error: unknown) {
  const message = element("p", "fatal", `dxplay is not running (${String(error)}). Reload the page to try again.`);
  message.role = "alert";
  document.body.prepend(message);
}

async function main() {
  const dxplay = { createEditor, createDiff, createGraph, createPicture, startWorker, fetchAsset, onFiles, save, copy, keepOffline, recall, remember, store, setEntry };
  Object.assign(window, { dxplay });
  startDividers();
  if (document.body.classList.contains("embed")) {
    await untilVisible();
    unloadWhenOutOfView();
  }
  const progress = document.querySelector("progress");
  const module = await load("playground", (fraction) => progress?.setAttribute("value", String(fraction)));
  await runGo(module, "page");
}

main().catch(showFailure);
