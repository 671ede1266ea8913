# Waits for the first scans, then moves the web interface from its private socket to the port. Usage: ready.py PORT PID
import http.client, json, os, signal, socket, sys, time
import xml.etree.ElementTree as ET

port, pid = int(sys.argv[1]), int(sys.argv[2])
key = ET.parse('config/config.xml').findtext('gui/apikey')


def call(method, path, body=None):
    c = http.client.HTTPConnection('localhost')
    c.sock = socket.socket(socket.AF_UNIX)
    c.sock.settimeout(20)
    c.sock.connect('gui.sock')
    c.request(method, '/rest/' + path, body and json.dumps(body), {'X-API-Key': key})
    return json.loads(c.getresponse().read() or 'null')


def scanned():
    folders = [f['id'] for f in call('GET', 'config/folders') if not f['paused']]
    states = [call('GET', 'db/status?folder=' + f) for f in folders]
    return all(s['state'] == 'idle' and s['localFiles'] for s in states)


for _ in range(300):
    os.kill(pid, 0)
    try:
        if scanned():
            break
    except (OSError, ValueError):
        pass
    time.sleep(0.2)
else:
    os.kill(pid, signal.SIGTERM)
    sys.exit('Syncthing did not get ready')

call('POST', 'system/error/clear')  # a start-up notice that depends on who runs it
try:
    call('PATCH', 'config/gui', {'address': f'127.0.0.1:{port}'})
except (OSError, http.client.HTTPException):
    pass  # the private socket closes as the interface moves
