/**
 * The program that runs a Jupyter Server. Its options come as one line on stdin, which keeps the token out
 * of `ps`. It answers with one line once it listens, and stops when stdin ends, as it does when we die.
 */
export const BOOTSTRAP = `
import asyncio, gc, json, os, shutil, sys, threading
import zmq
from jupyter_client.manager import KernelManager
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from traitlets.config import Config

options = json.loads(sys.stdin.readline())
os.environ.update(options["kernelEnvironment"])

make_socket = zmq.Context.socket
def unbounded_socket(*args, **kwargs):
    # A full queue would make a kernel's publisher drop output without a word.
    socket = make_socket(*args, **kwargs)
    socket.rcvhwm = 0
    return socket
zmq.Context.socket = unbounded_socket

# pyzmq's enums and its lookup of options by name take longer than relaying a message does.
for name in ("POLLIN", "POLLOUT", "NOBLOCK", "SNDMORE", "RCVMORE", "EVENTS"):
    setattr(zmq, name, int(getattr(zmq, name)))
zmq.Socket.EVENTS = zmq.Socket.events = property(lambda self: self.get(zmq.EVENTS))

open_channel = KernelWebsocketHandler.open
def open_without_delay(self, *args, **kwargs):
    # Over TCP, Nagle's algorithm would add 40 ms to every execution.
    self.set_nodelay(True)
    return open_channel(self, *args, **kwargs)
KernelWebsocketHandler.open = open_without_delay

def ignore_activity(self, kernel_id):
    # We follow our kernels' state ourselves. The server would parse every message a second time for it.
    self.get_kernel(kernel_id).execution_state = "idle"
MappingKernelManager.start_watching_activity = ignore_activity

app = ServerApp.instance(config=Config(options["config"]))
app.initialize(argv=[], find_extensions=False)

kernel_config = os.path.join(app.runtime_dir, "scratchwork_kernel.py")
with open(kernel_config, "w") as file:
    file.write("""
import functools, importlib, sys, zmq
from IPython.core.magics.packaging import PackagingMagics

# Code that parses its own arguments must not find this one.
sys.argv = [word for word in sys.argv if not word.endswith("scratchwork_kernel.py")]

# On a busy machine the queue can also fill at the kernel's own end.
make_socket = zmq.Context.socket
def unbounded_socket(*args, **kwargs):
    socket = make_socket(*args, **kwargs)
    socket.sndhwm = 0
    return socket
zmq.Context.socket = unbounded_socket

# IPython takes no notice of how pip ends.
run_pip = PackagingMagics.pip
@functools.wraps(run_pip)
def checked_pip(self, line):
    run_pip(self, line)
    importlib.invalidate_caches()
    if self.shell.user_ns.get("_exit_code"):
        raise PipFailed("pip failed. The tool install_packages works even where kernels have no network.")
class PipFailed(Exception):
    def _render_traceback_(self):
        return ["PipFailed: " + str(self)]
PackagingMagics.pip = checked_pip
""")
format_command = KernelManager.format_kernel_cmd
def with_our_python(self, *args, **kwargs):
    command = format_command(self, *args, **kwargs)
    if "ipykernel_launcher" not in command:
        return command
    # A kernel that was registered for another environment keeps its interpreter.
    at = command.index("ipykernel_launcher")
    if os.path.dirname(command[0]) == os.path.dirname(sys.executable):
        python, *start = options["kernelCommand"]
        command = [python, *command[1:at - 1], *start, *command[at + 1:]]
    return [*command, "--config=" + kernel_config]
KernelManager.format_kernel_cmd = with_our_python

# Or a full collection would go through all that was imported, and hold up a run meanwhile.
gc.freeze()

def stop_with_parent():
    os.read(0, 1)
    # Not app.stop(), which can wait for ever on a connection that was half open.
    try:
        killing = app.kernel_manager.shutdown_all(now=True)
        asyncio.run_coroutine_threadsafe(killing, app.io_loop.asyncio_loop).result(3)
    finally:
        # Only a server outside a sandbox has this folder, which we may no longer be there to remove.
        shutil.rmtree(os.environ.get("JUPYTER_RUNTIME_DIR", ""), ignore_errors=True)
        os._exit(0)
threading.Thread(target=stop_with_parent, daemon=True).start()

app.io_loop.add_callback(lambda: print("listening", app.port, flush=True))
app.start()
`;

export interface ServerPlace {
  root: string;
  /** Without one, the server takes a free port on loopback. */
  socket: string | undefined;
  token: string;
}

export function serverConfig({ root, socket, token }: ServerPlace): object {
  return {
    ServerApp: {
      root_dir: root,
      ...(socket ? { sock: socket } : { ip: '127.0.0.1', port: 0 }),
      allow_root: true,
      open_browser: false,
      terminals_enabled: false,
      log_level: 'ERROR',
      tornado_settings: { websocket_max_message_size: 256 * 1024 ** 2 },
    },
    IdentityProvider: { token },
    KernelManager: { transport: socket ? 'ipc' : 'tcp', shutdown_wait_time: 2 },
    KernelRestarter: { time_to_dead: 0.25, random_ports_until_alive: false },
    // Turn off Jupyter's rate limit, which drops output and still reports success.
    ZMQChannelsWebsocketConnection: { limit_rate: false },
  };
}
