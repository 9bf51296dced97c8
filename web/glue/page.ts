// Boots the Go program that draws the page, and lends it what only JavaScript can do.
import { createDiff } from "./diff";
import { startDividers, watchViews } from "./dividers";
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
  const message = document.createElement("p");
  message.className = "fatal";
  message.role = "alert";
  message.textContent = `dxplay is not running (${String(error)}). Reload the page to try again.`;
  document.body.prepend(message);
}

async function main() {
  const dxplay = { createEditor, createDiff, createGraph, createPicture, startWorker, fetchAsset, onFiles, save, copy, keepOffline, watchViews, recall, remember, store, setEntry };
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
