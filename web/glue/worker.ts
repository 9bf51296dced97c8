// A worker's first message is the compiled program. Go then takes over onmessage and says that it is ready.
import { runGo } from "./go";
import { compilePlugin } from "./plugins";

Object.assign(self, { compilePlugin });

self.onmessage = (event: MessageEvent<WebAssembly.Module>) => {
  runGo(event.data, "worker").catch(reportError);
};
