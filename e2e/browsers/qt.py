"""One window of Qt WebEngine, whose Chromium is years old. Reads an order a line, and answers each in JSON."""

import json
import sys

from PyQt6.QtCore import QSocketNotifier, QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

app = QApplication(["standoff"])
view = QWebEngineView()
view.resize(int(sys.argv[1]), int(sys.argv[2]))
view.show()


def answer(value):
    print(json.dumps(value), flush=True)


def obey():
    line = sys.stdin.readline()
    if not line:
        return app.quit()
    order, argument = json.loads(line)
    if order == "open":
        view.load(QUrl(argument))
    elif order == "run":
        view.page().runJavaScript(argument, answer)
    else:
        answer(view.grab().save(argument))


view.loadFinished.connect(answer)
orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
orders.activated.connect(obey)
app.exec()
