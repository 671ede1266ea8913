package ambient

import (
	"encoding/json"
	"fmt"
)

// A route never sees a socket. Browsers refuse port 1 before they look a host up, so the page gets a socket that fails as any other.
const refuseSockets = `window.WebSocket = new Proxy(WebSocket, {
  construct(real, [address, ...rest], made) {
    const url = new URL(address, document.baseURI);
    if (%s.some((host) => ('.' + url.hostname).endsWith('.' + host.replace(/^\*\./, '').toLowerCase()))) address = Object.assign(url, { port: '1' });
    return Reflect.construct(real, [address, ...rest], made);
  },
});`

// RefuseSockets returns a script that keeps a page's WebSockets from some hosts and their subdomains.
func RefuseSockets(hosts []string) string {
	if len(hosts) == 0 {
		return ""
	}
	list, _ := json.Marshal(hosts) // texts always encode
	return fmt.Sprintf(refuseSockets, list)
}
