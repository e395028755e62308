// The script of a page that hosts the widget as a chat client would, through the real AppBridge.
import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';

const FULL_HEIGHT = 760;

window.startHost = async ({ html, csp, sandbox }) => {
  const frame = Object.assign(document.createElement('iframe'), {
    sandbox,
    style: 'border:0;width:700px;height:100px',
  });
  document.body.append(frame);
  const capabilities = { serverTools: {}, openLinks: {}, logging: {}, updateModelContext: { text: {} } };
  const hostContext = { displayMode: 'inline', availableDisplayModes: ['inline', 'fullscreen'] };
  const bridge = new AppBridge(null, { name: 'test host', version: '1' }, capabilities, { hostContext });
  const host = { bridge, mode: 'inline', grantsFullscreen: true, opensLinks: true };
  host.setMode = (mode) => {
    host.mode = mode;
    Object.assign(
      frame.style,
      mode === 'inline' ? { width: '700px' } : { width: '1100px', height: `${FULL_HEIGHT}px` },
    );
    const containerDimensions = mode === 'inline' ? { width: 700 } : { width: 1100, height: FULL_HEIGHT };
    bridge.setHostContext({ ...hostContext, displayMode: mode, containerDimensions });
  };
  bridge.onsizechange = ({ height }) => {
    if (host.mode === 'inline') frame.style.height = `${height}px`;
  };
  bridge.oncalltool = (params) => window.callServer(params);
  bridge.onloggingmessage = ({ data }) => window.record('logs', data);
  bridge.onupdatemodelcontext = ({ content }) => window.record('contexts', content).then(() => ({}));
  bridge.onopenlink = ({ url }) => window.record('links', url).then(() => ({ isError: !host.opensLinks }));
  bridge.onrequestdisplaymode = async ({ mode }) => {
    if (host.grantsFullscreen) host.setMode(mode);
    return { mode: host.mode };
  };
  const ready = new Promise((resolve) => {
    bridge.oninitialized = resolve;
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html.replace('<head>', `<head><meta http-equiv="Content-Security-Policy" content="${csp}">`);
  await ready;
  window.host = host;
};
