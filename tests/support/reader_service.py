"""The real model behind Rasa's /model/parse, for fault runs: it restarts in seconds.

python -m tests.support.reader_service PORT
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from dtom.nlu.embedded import EmbeddedReader
from dtom.nlu.rasa_format import to_rasa

reader = EmbeddedReader()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
        parse = reader.parse(text, [])
        name, entities = to_rasa(parse)
        intent = {
            "name": name,
            "confidence": parse.confidence,
            "speaker_confidence": parse.speaker_confidence,
        }
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"intent": intent, "entities": entities}).encode())

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    reader.warm_up()
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
