# Serves one Roundup tracker at the root of 127.0.0.1:PORT, through Roundup's own WSGI handler.
import sys
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from roundup.cgi.wsgi_handler import RequestDispatcher


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 64


app = RequestDispatcher(sys.argv[1])
make_server("127.0.0.1", int(sys.argv[2]), app, server_class=Server).serve_forever()
