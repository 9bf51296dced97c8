// The benchmarks put this before the page's and the worker's own scripts.
{
  let memory;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = instance.exports.mem;
    return instance;
  };
  const channel = new BroadcastChannel("probe");

  if (!self.document) {
    channel.onmessage = () => channel.postMessage(memory.buffer.byteLength);
  } else {
    // Gives the bytes of WebAssembly memory in the page and in the compile worker.
    self.memoryUse = () =>
      new Promise((resolve) => {
        channel.onmessage = ({ data }) => resolve([memory.buffer.byteLength, data]);
        channel.postMessage(null);
      });

    let edited, posted, replied;
    for (const type of ["keydown", "paste"]) addEventListener(type, (event) => (edited = event.timeStamp), { capture: true });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...args) {
      posted = performance.now();
      this.addEventListener("message", (event) => (replied = event.timeStamp), { once: true });
      post.apply(this, args);
    };

    // Gives the milliseconds from the next key or paste to the start of its compile, to the reply, to the
    // laid-out output, and to the end of the page's work on the frame that paints it.
    self.timeNextEdit = () =>
      new Promise((resolve) => {
        const view = document.querySelector("#view");
        const observer = new MutationObserver(() => {
          if (view.ariaBusy !== "false") return;
          observer.disconnect();
          view.getBoundingClientRect();
          const laidOut = performance.now();
          requestAnimationFrame(() => setTimeout(() => resolve([posted, replied, laidOut, performance.now()].map((time) => time - edited))));
        });
        observer.observe(view, { attributeFilter: ["aria-busy"] });
      });
  }
}
