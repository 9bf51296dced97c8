// Runs pass plugins in a worker, for compiler/plugin/sandbox. A string in place of a result is an error.
import { ConsoleStdout, File, OpenFile, WASI, wasi as abi } from "@bjorn3/browser_wasi_shim";

type Sink = (data: Uint8Array) => void;
type Instance = Parameters<WASI["start"]>[0];

const millisecond = 1_000_000n;
const madeUpDate = BigInt(Date.UTC(2022, 0, 1)) * millisecond;

/** Gives a plugin the clocks and the random bytes that it has on the command line, so that its output is the same. */
function repeatable(wasi: WASI): WebAssembly.ModuleImports {
  const clocks = [madeUpDate, 0n];
  const memory = () => wasi.inst.exports.memory.buffer;
  return {
    ...wasi.wasiImport,
    clock_time_get(clock: number, _precision: bigint, result: number) {
      const now = clocks[clock];
      if (now === undefined) return abi.ERRNO_INVAL;
      new DataView(memory()).setBigUint64(result, now, true);
      clocks[clock] = now + millisecond;
      return abi.ERRNO_SUCCESS;
    },
    // The clocks move only when they are read, so there is nothing to wait for.
    poll_oneoff(subscriptions: number, events: number, count: number, result: number) {
      const view = new DataView(memory());
      for (let i = 0; i < count; i++) {
        const { userdata, eventtype } = abi.Subscription.read_bytes(view, subscriptions + 48 * i);
        new abi.Event(userdata, abi.ERRNO_SUCCESS, eventtype).write_bytes(view, events + 32 * i);
      }
      view.setUint32(result, count, true);
      return abi.ERRNO_SUCCESS;
    },
    random_get(start: number, length: number) {
      new Uint8Array(memory(), start, length).forEach((_, i, bytes) => (bytes[i] = i + 1));
      return abi.ERRNO_SUCCESS;
    },
  };
}

function orMessage<T>(work: () => T): T | string {
  try {
    return work();
  } catch (error) {
    return String(error);
  }
}

/** Returns a function that runs the plugin afresh, and gives its exit status. */
export function compilePlugin(file: Uint8Array<ArrayBuffer>) {
  const module = orMessage(() => new WebAssembly.Module(file));
  if (typeof module === "string") return module;
  return (stdin: Uint8Array, stdout: Sink, stderr: Sink, milliseconds: number) => {
    const streams = [new OpenFile(new File(stdin)), new ConsoleStdout(stdout), new ConsoleStdout(stderr)];
    const wasi = new WASI(["plugin"], [], streams, { debug: false });
    // This thread cannot interrupt itself, so startWorker keeps the time. 0 stops its clock.
    self.postMessage(milliseconds);
    const status = orMessage(() => wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: repeatable(wasi) }) as Instance));
    self.postMessage(0);
    return status;
  };
}
