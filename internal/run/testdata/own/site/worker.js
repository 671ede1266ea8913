const work = (port) => ({ data }) => {
  port.postMessage('Reading');
  setTimeout(() => port.postMessage(data === 'bad' ? 'Error: a bad file' : 'Imported'), 900);
};
self.onmessage = work(self);
self.onconnect = ({ ports: [port] }) => { port.onmessage = work(port); };
