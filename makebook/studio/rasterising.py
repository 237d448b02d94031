"""The one lock around PDFium, which serves one thread at a time in the whole process."""

import threading

PDFIUM = threading.RLock()
